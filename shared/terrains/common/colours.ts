const SCHEMES = [
  { rock: '#27584f', edge: '#6fe0a8', air: '#0b1a1c' },
  { rock: '#74482a', edge: '#ffc46b', air: '#1d130c' },
  { rock: '#2c5478', edge: '#9fdcff', air: '#0a1524' },
  { rock: '#6e2f3c', edge: '#ff8a7a', air: '#1c0c12' },
  { rock: '#443a78', edge: '#b39dff', air: '#120f24' },
  { rock: '#56602a', edge: '#dcec74', air: '#13160a' },
  { rock: '#682f6b', edge: '#ff8fe0', air: '#190c1e' },
  { rock: '#4b5260', edge: '#dbe2ee', air: '#101319' },
];

/** For a new biome: colours whose edge is not among those used, while they last. */
export function freshColours(used: (string | undefined)[]): (typeof SCHEMES)[number] {
  return SCHEMES.find(({ edge }) => !used.includes(edge)) ?? SCHEMES[used.length % SCHEMES.length];
}

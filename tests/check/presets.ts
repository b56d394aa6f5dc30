/** Open everywhere but in chunk 3, where the roof meets the floor for columns 448 to 455. */
export function walledCave(repair: boolean) {
  return JSON.stringify(
    {
      version: 1,
      kind: 'cave',
      seed: 7,
      speeds: [1, 2],
      guarantee: { repair },
      chunks: {
        tunnel: { params: { top: 30, gap: 70 }, roof: 'top', floor: 'top + gap' },
        wall: {
          params: { drop: 90 },
          roof: 'drop * (range(0.4921875, 0.5) - range(0.5546875, 0.5625))',
          floor: '0',
        },
      },
      biomes: {
        before: { distance: [0, 2], chunks: [{ shape: 'tunnel(30, 70)' }] },
        shut: { distance: [3, 3], chunks: [{ shape: 'tunnel(30, 70) + wall(randint(95, 95))' }] },
        after: { distance: [4, null], chunks: [{ shape: 'tunnel(rand(20, 30), 70)' }] },
      },
    },
    null,
    2,
  );
}

/** The first tick at which a craft 9 long has its nose in that wall. */
export const BLOCKED_AT = 440;

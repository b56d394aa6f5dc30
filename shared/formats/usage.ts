// The JavaScript to paste that reads an exported generator.
import type { StretchRequest, Usage } from './format';

export const READ_CAVE = '{ roof, floor, rocks }';
export const READ_RIVER = '{ row, bridge }';

/** How a module imports the file of this name beside it. */
export function specifierOf(name: string): string {
  return JSON.stringify(`./${name.replace(/[%#?]/g, encodeURIComponent)}`);
}

/** `call` is open, for the seed and speed to follow. `slice` takes a column or row apart. */
export function streamUsage(
  { seed, speed }: StretchRequest,
  imports: string[],
  call: string,
  slice: string,
): Usage {
  const lines = [
    ...imports,
    '',
    `const terrain = ${call}{ seed: ${seed}, speed: ${JSON.stringify(speed)} });`,
    `const ${slice} = terrain.next();`,
  ];
  return { heading: 'In your game', snippet: lines.join('\n') };
}

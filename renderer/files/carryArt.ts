// Keeps a preset's art within its reach when it is saved in another place.
import { createScanner } from 'jsonc-parser';
import { attempt } from '#shared/core/failure';
import { isEmbedded } from '#shared/files/dataUrl';
import { callHost } from '../host/connection';
import { useOpenFile } from './openFile';

/** The new `image` for each old one that has to change. */
export type Moves = ReadonlyMap<string, string>;

/** How the art that any of these texts names is reached from `to`. An image that is missing stays as it is. */
export async function planMoves(texts: Iterable<string>, to: string): Promise<Moves> {
  const images = new Set<string>();
  for (const text of texts) for (const { image } of imagesIn(text)) images.add(image);
  const preset = useOpenFile.getState().path;
  const moves = new Map<string, string>();
  for (const image of images) {
    const carried = await attempt(() => callHost('carryArt', { preset, image, to }));
    if (carried.ok && carried.value !== image) moves.set(image, carried.value);
  }
  return moves;
}

export function withMoves(text: string, moves: Moves): string {
  return imagesIn(text)
    .filter(({ image }) => moves.has(image))
    .reduceRight(
      (moved, { image, from, to }) =>
        moved.slice(0, from) + JSON.stringify(moves.get(image)) + moved.slice(to),
      text,
    );
}

/** Each `"image": "file"`. It goes by tokens, so that it finds them in a text with syntax errors too. */
function imagesIn(text: string): { image: string; from: number; to: number }[] {
  if (!text.includes('"image"')) return [];
  const found = [];
  const scanner = createScanner(text, true);
  const nextToken = (): string => {
    scanner.scan();
    return text.slice(scanner.getTokenOffset(), scanner.getPosition());
  };
  for (let token = nextToken(); token !== ''; token = nextToken()) {
    if (token !== '"image"' || nextToken() !== ':' || !/^".*"$/.test(nextToken())) continue;
    const image = scanner.getTokenValue();
    if (!isEmbedded(image)) found.push({ image, from: scanner.getTokenOffset(), to: scanner.getPosition() });
  }
  return found;
}

// What is on show, in a form that can be compared with `thalweg generate`.
import type { Stretch } from '#shared/core/course';
import { hash } from '#shared/core/random';
import { isProved, listOf, partsIn, type Ground, type Parts, type Subject } from '../terrain/parts';

/** `from` and `to` are the columns or rows of the whole parts that were painted. */
export function describeShown(subject: Subject, parts: Parts, indexes: Stretch): Record<string, string> {
  const painted = partsIn(parts, indexes);
  const wanted = listOf(indexes).map((index) => parts.get(index));
  const drawn = wanted.every((part) => part?.subject === subject);
  return {
    state: wanted.every((part) => isProved(part, subject)) ? 'proved' : drawn ? 'drawn' : 'loading',
    seed: String(subject.seed),
    speed: String(subject.speed),
    from: String(painted[0]?.ground.span.from ?? 0),
    to: String(painted.at(-1)?.ground.span.to ?? 0),
    checksum: String(painted.reduce((sum, { ground }) => fold(sum, ground), 0)),
  };
}

/** A cave's roof and floor column by column and then its rocks, or a river's cells row by row. */
function fold(start: number, ground: Ground): number {
  if (ground.kind === 'river') return ground.cells.reduce(hash, start);
  const walls = ground.roof.reduce((sum, roof, at) => hash(hash(sum, roof), ground.floor[at]), start);
  return ground.rocks.flatMap(({ x, y, width, height }) => [x, y, width, height]).reduce(hash, walls);
}

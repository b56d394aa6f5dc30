import { CHUNK_WIDTH } from '#shared/kernel/cave/terms';
import type { Scenery } from '#shared/terrains/cave/paint';
import type { CaveGround, Part } from './parts';

/** Some parts of a cave, in order, as the painter reads them. */
export function sceneryOver(parts: Part[]): Scenery {
  const first = parts[0]?.index ?? 0;
  const grounds: CaveGround[] = [];
  for (const { index, ground } of parts) if (ground.kind === 'cave') grounds[index - first] = ground;
  const at = (x: number): CaveGround => grounds[Math.floor(x / CHUNK_WIDTH) - first];
  return {
    height: grounds[0]?.height ?? 1,
    coloursAt: (x) => at(x)?.colours,
    roofAt: (x) => at(x).roof[x % CHUNK_WIDTH],
    floorAt: (x) => at(x).floor[x % CHUNK_WIDTH],
    rocksAt: (x) => at(x).rocks,
  };
}

// All that an exported cave module may use. Whatever its entry does not name is left out of it.
import { isSolid, type Rock } from './chunk';
import type { CaveStream } from './stream';

export { curve } from './expression/curve';
export {
  call,
  choose,
  compose,
  currentDistance,
  currentSpeed,
  draw,
  noise,
  parameter,
  position,
} from './expression/evaluate';
export * from './expression/operations';
export { withScout } from './game/scout';
export { repairBy } from './repair/repair';
export { createStream } from './stream';

interface CaveColumn {
  roof: number;
  floor: number;
  /** Those whose left edge is in this column. */
  rocks: Rock[];
}

export function nextColumn(stream: CaveStream): CaveColumn {
  const x = stream.column;
  const { roof, floor, rocks } = stream.read();
  return {
    roof: roof[x & 127],
    floor: floor[x & 127],
    rocks: rocks.filter((rock) => rock.x === x && isSolid(rock)),
  };
}

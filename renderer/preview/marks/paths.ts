// SVG outlines of what the proof found, in pixels along and across one part.
import type { Box } from '#shared/kernel/river/section';
import type { CaveGround, Ground, Marks, RiverGround } from '../terrain/parts';

function box(along: number, across: number, length: number, breadth: number): string {
  return length > 0 && breadth > 0 ? `M${along} ${across}h${length}v${breadth}h${-length}z` : '';
}

export function corridorPath(corridor: Marks['corridor']): string {
  return corridor.map(([from, to, low, high]) => box(from, low, to - from, high - low)).join('');
}

export function corridorEdgesPath(corridor: Marks['corridor']): string {
  return corridor.map(([from, to, low, high]) => `M${from} ${low}H${to}M${from} ${high}H${to}`).join('');
}

export function routePath(route: Marks['route']): string {
  return route
    .map(([along, across], at) => `${at > 0 ? 'L' : 'M'}${along.toFixed(2)} ${across.toFixed(2)}`)
    .join('');
}

/** Whatever is solid in `ground` and open in `other`. */
export function differencePath(ground: Ground, other: Ground): string {
  if (ground.kind === 'cave' && other.kind === 'cave') return caveDifference(ground, other);
  return ground.kind === 'river' && other.kind === 'river' ? riverDifference(ground, other) : '';
}

function caveDifference(ground: CaveGround, other: CaveGround): string {
  let path = '';
  other.roof.forEach((top, x) => {
    const bottom = other.floor[x];
    const roof = Math.min(ground.roof[x], bottom);
    const floor = Math.max(ground.floor[x], top, roof);
    path += box(x, top, 1, roof - top) + box(x, floor, 1, bottom - floor);
  });
  const stays = (rock: Box): boolean =>
    other.rocks.some(({ x, y, height }) => x === rock.x && y === rock.y && height === rock.height);
  const moved = ground.rocks.filter((rock) => !stays(rock));
  return path + moved.map(({ x, y, width, height }) => box(x - ground.span.from, y, width, height)).join('');
}

function riverDifference({ cells, columns, cell }: RiverGround, other: RiverGround): string {
  let path = '';
  cells.forEach((land, at) => {
    if (land > other.cells[at])
      path += box(Math.floor(at / columns) * cell, (at % columns) * cell, cell, cell);
  });
  return path;
}

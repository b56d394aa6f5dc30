import { NO_JOIN } from '../kernel/cave/chunk';
import { nextColumn, openCave, setCaveSpeed } from '../kernel/cave/stream';
import { allowedSpeeds } from '../terrains/common/speeds';
import { leadOf, planCave } from '../terrains/cave/plan';
import type { CavePreset } from '../terrains/cave/schema';
import { createScreen, hits, scrollIn } from '../terrains/cave/screen';
import { checkBox, checkSpeed } from './checks';
import type { Cave, TerrainOptions } from './types';

export function runtimeCave(preset: CavePreset, options: Required<TerrainOptions>): Cave {
  const { seed, memory } = options;
  const speeds = allowedSpeeds(preset);
  const plan = { ...planCave(preset, options), lead: leadOf(preset, options) };
  const stream = openCave(plan, seed, checkSpeed(options.speed, speeds), 0, NO_JOIN);
  const screen = createScreen(memory, 0);

  return {
    kind: 'cave',
    seed,
    height: preset.height,
    start: stream.start,
    craft: { ...preset.craft },
    next() {
      const column = nextColumn(stream);
      scrollIn(screen, stream.chunk);
      return column;
    },
    setSpeed: (speed) => setCaveSpeed(stream, checkSpeed(speed, speeds)),
    collides(box) {
      checkBox(box);
      const { x, y, width, height } = box;
      const left = Math.floor(x);
      if (left < 0) return true;
      if (left < screen.end - memory || left + width > screen.end) {
        const known = `${Math.max(0, screen.end - memory)} up to ${screen.end}`;
        throw new RangeError(`Columns ${left} up to ${left + width} are not all known. Known: ${known}.`);
      }
      return hits(screen, left, Math.floor(y), width, height);
    },
  };
}

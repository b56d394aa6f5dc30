import { withScout } from '../terrains/cave/game/scout';
import { openCave } from '../terrains/cave/open';
import type { CavePreset } from '../terrains/cave/schema';
import { createScreen, hits, scrollTo } from '../terrains/cave/screen';
import { slotOf } from '../core/ring';
import { checkSpeed } from './checks';
import type { Box, Cave, TerrainOptions } from './types';

export function streamCave(preset: CavePreset, options: Required<TerrainOptions>): Cave {
  const { seed, speed, memory } = options;
  const { coinSize } = preset.game;
  let coins: Box[] = [];
  const bare = openCave(preset, { seed, speed });
  const stream =
    options.coins && preset.game.coins
      ? withScout(bare, preset, (x, y) => coins.push({ x, y, width: coinSize, height: coinSize }))
      : bare;
  const screen = createScreen(stream, memory, 0);

  return {
    kind: 'cave',
    seed,
    height: preset.height,
    start: stream.start,
    craft: { ...preset.craft },
    next() {
      const x = screen.end;
      coins = [];
      scrollTo(screen, stream, x + 1);
      const slot = slotOf(screen, x);
      const rocks = screen.rocks.filter((rock) => rock.x === x).map((rock) => ({ ...rock }));
      const biome = screen.chunks[slot].run.biome.name;
      return { x, roof: screen.roof[slot], floor: screen.floor[slot], biome, rocks, coins };
    },
    setSpeed: (next) => stream.setSpeed(checkSpeed(preset, next)),
    collides({ x, y, width, height }) {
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

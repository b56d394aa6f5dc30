// A record of all the cave that a game makes, and a plain search over it that shares no code with the game's.
import type { Chunk } from '#shared/kernel/cave/chunk';
import type { CaveGame } from '#shared/terrains/cave/game/game';

export function watchCave(game: CaveGame) {
  const chunks = new Map<number, Chunk>();
  const { craft } = game.preset;
  const { pixel } = game;
  const [gravity, lift, fall, rise] = [craft.gravity, craft.lift, craft.maxFall, craft.maxRise].map((value) =>
    Math.round(value * pixel),
  );

  function isOpen(x: number, y: number) {
    const [left, top] = [Math.floor(x / pixel), Math.floor(y / pixel)];
    for (let column = left; column < left + craft.width; column++) {
      const { roof, floor, rocks } = chunks.get(column >> 7)!;
      if (top < roof[column % 128] || top + craft.height > floor[column % 128]) return false;
      const isInRock = rocks.some(
        (rock) =>
          column >= rock.x &&
          column < rock.x + rock.width &&
          top < rock.y + rock.height &&
          top + craft.height > rock.y,
      );
      if (isInRock) return false;
    }
    return true;
  }

  /** Whether some inputs fly from a state to a column, passing `allows` at every tick. */
  function canFly(
    from: { x: number; y: number; v: number },
    speed: number,
    to: number,
    allows = (_x: number, _y: number) => true,
  ) {
    const seen = new Set<string>();
    const stack = [from];
    while (stack.length > 0) {
      const state = stack.pop()!;
      const x = state.x + Math.round(speed * pixel);
      if (x / pixel + craft.width >= to) return true;
      const { roof, floor } = chunks.get(Math.floor(x / pixel) >> 7)!;
      const middle = ((roof[Math.floor(x / pixel) % 128] + floor[Math.floor(x / pixel) % 128]) * pixel) / 2;
      for (const push of state.y + state.v * 10 > middle ? [gravity, -lift] : [-lift, gravity]) {
        const v = Math.max(-rise, Math.min(fall, state.v + push));
        const y = state.y + v;
        const key = `${x} ${y} ${v}`;
        if (!seen.has(key) && isOpen(x, y) && allows(x / pixel, y / pixel)) stack.push({ x, y, v });
        seen.add(key);
      }
    }
    return false;
  }

  function update() {
    const { ahead } = game;
    for (let column = ahead.end - 1; column >= 0 && !chunks.has(column >> 7); column -= 128) {
      chunks.set(column >> 7, ahead.chunks[column % ahead.size]);
    }
  }

  update();
  return { chunks, isOpen, canFly, update };
}

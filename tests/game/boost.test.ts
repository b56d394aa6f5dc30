import fc from 'fast-check';
import { expect, test } from 'vitest';
import { CaveGame } from '#shared/terrains/cave/game/game';
import type { CavePreset } from '#shared/terrains/cave/schema';
import { bitsFrom } from '../random';
import { chaseCoins } from './pilots';
import { builtIn, tunnel } from './support';
import { watchCave } from './survey';

const RUNS = Number(process.env.BOOST_RUNS ?? 12);
/** Well beyond the cave that the game itself has seen when it lets go. */
const LOOK_AHEAD = 640;
const PIXEL = 3600;

const CAVES: Record<string, CavePreset> = {
  cave: builtIn('cave'),
  'cave-expert': builtIn('cave-expert'),
  'a cave that is all repair': tunnel(
    {},
    {
      roof: 'rand(10, 70) + sinewave(rand(10, 40), 2)',
      floor: 'rand(60, 110) + sinewave(rand(10, 40), 3)',
      rocks: [{ x: 'rand(0, 120)', y: 'rand(0, 1)', width: '10', height: '30' }],
    },
  ),
};

/** Flies erratically whenever it is invincible, and notes each moment at which that ends. */
function fly(preset: CavePreset, seed: number, longestPress: number) {
  // Between boosts the pilot is carried, so that one run sees many of them.
  const game = new CaveGame(preset, { seed, invincible: true });
  const [cave, random] = [watchCave(game), bitsFrom(seed)];
  const releases = [];
  let [buttons, left, steppedDown, longestShield, shieldedFor] = [0, 0, 0, 0, 0];
  while (game.tick < 2500) {
    const { shield, speed } = game;
    if (left-- <= 0) [buttons, left] = [random() & 1, random() % longestPress];
    game.step(shield ? buttons : chaseCoins(game));
    cave.update();
    if (game.speed !== speed) expect(game.shield).toBeGreaterThan(0);
    if (game.speed < speed) steppedDown++;
    if (shield && !game.shield) {
      releases.push({ flight: { ...game.flight }, speed, changeAt: game.ladder.changeAt });
    }
    shieldedFor = game.shield ? shieldedFor + 1 : 0;
    longestShield = Math.max(longestShield, shieldedFor);
  }
  return { cave, releases, steppedDown, longestShield, end: game.ahead.end };
}

test.each(Object.keys(CAVES))('in %s, a boost or a step down is never a death sentence', (name) => {
  const seen = { releases: 0, steppedDown: 0 };
  const settings = fc.record({ combo: fc.integer({ min: 1, max: 12 }), slowTicks: fc.constantFrom(60, 200) });
  const property = fc.property(
    fc.nat(),
    settings,
    fc.constantFrom(3, 30, 400),
    (seed, game, longestPress) => {
      const preset = { ...CAVES[name], game: { ...CAVES[name].game, missCost: 0, ...game } };
      const { cave, releases, steppedDown, longestShield, end } = fly(preset, seed, longestPress);
      for (const { flight, speed, changeAt } of releases) {
        // A later change of speed brings its own invincibility, so the route need only last until then.
        const nextChange = [...cave.chunks.values()].filter(
          (chunk) =>
            chunk.index * 128 >= Math.max(changeAt, flight.x / PIXEL) && chunk.speed !== speed * PIXEL,
        );
        const to = Math.min(
          end,
          flight.x / PIXEL + LOOK_AHEAD,
          ...nextChange.map((chunk) => chunk.index * 128),
        );
        expect(cave.isOpen(flight.x, flight.y)).toBe(true);
        expect(cave.canFly(flight, speed, to)).toBe(true);
      }
      expect(longestShield).toBeLessThan(1200);
      seen.releases += releases.length;
      seen.steppedDown += steppedDown;
    },
  );
  fc.assert(property, { numRuns: RUNS, seed: 1982, endOnFailure: true });
  expect(seen.releases).toBeGreaterThan(2 * RUNS);
  expect(seen.steppedDown).toBeGreaterThan(RUNS / 5);
});

import { expect, test } from 'vitest';
import { LIFT } from '#shared/playable/buttons';
import { CaveGame } from '#shared/terrains/cave/game/game';
import { TestFlight } from '../../renderer/terrains/cave/craftTest/TestFlight';
import { GAMES } from './games';

const { bird } = GAMES;

test("a test flight's tap is the game's own", () => {
  const [flight, game] = [new TestFlight(bird, 4), new CaveGame(bird, { seed: 1 })];
  const offset = game.flight.y - flight.motion.across;
  for (let tick = 0; tick < 20; tick++) {
    flight.step(LIFT);
    game.step(LIFT);
    expect([flight.motion.across + offset, flight.trail.at(-1)!.x]).toEqual([game.flight.y, game.distance]);
  }
});

test.each(Object.entries(GAMES))('the %s is shown going up and down, inside the strip', (_, preset) => {
  const flight = new TestFlight(preset, preset.speeds[0]);
  flight.fillTrail();
  const rows = flight.trail.map(({ y }) => y);
  const [top, bottom] = [Math.min(...rows), Math.max(...rows)];
  const half = preset.craft.height / 2;
  expect([top >= half, bottom <= flight.height - half, bottom - top > 2 * half]).toEqual([true, true, true]);
  expect(new Set(flight.trail.map(({ pressed }) => pressed)).size).toBeGreaterThan(1);
});

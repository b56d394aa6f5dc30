// Random presets, sensible and hostile alike.
import fc from 'fast-check';
import type { RiverPreset } from '#shared/terrains/river/schema';
import { anyRate, hundredthsIn, oddIn, read } from './support';

const share = fc.oneof(hundredthsIn(0, 1), fc.constantFrom(0, 1));
const whole = (min: number, max: number) => fc.integer({ min, max });
const usually = <Value>(usual: fc.Arbitrary<Value>, wild: fc.Arbitrary<Value>) =>
  fc.oneof({ arbitrary: usual, weight: 3 }, { arbitrary: wild, weight: 1 });

const path = fc.record({
  generator: fc.constant('path'),
  bendiness: share,
  patch: usually(whole(4, 40), whole(4, 1024)),
  width: fc.tuple(whole(1, 10), usually(whole(0, 12), whole(0, 500))).map(([low, more]) => [low, low + more]),
  roughness: share,
  fillet: usually(whole(0, 4), whole(0, 32)),
  islands: share,
  mirror: fc.boolean(),
});

const lfsr = fc.record({
  generator: fc.constant('lfsr'),
  straight: share,
  narrowest: share,
  narrowestLater: share,
  narrowing: whole(1, 30),
  islands: share,
});

const noise = fc.array(fc.stringMatching(/^[#~]{4}$/), { minLength: 3, maxLength: 8 });
const wfc = fc.record(
  {
    generator: fc.constant('wfc'),
    mode: fc.constantFrom('2d', 'rows'),
    bendiness: share,
    spread: whole(1, 12),
    sample: noise.map((rows) => [
      ...rows.map((row) => `###${row}~~~~###`),
      ...Array(3).fill('####~~~~~~####'),
    ]),
  },
  { requiredKeys: ['generator', 'mode'] },
);

const fields = fc.record({
  rate: anyRate,
  // Every length in pixels and every speed is multiplied by this.
  zoom: fc.constantFrom(1, 1, 1, 3, 8),
  columns: usually(whole(12, 40), whole(5, 70)),
  cell: usually(whole(4, 12), whole(1, 64)),
  rows: usually(whole(30, 90), whole(4, 30)),
  lane: usually(whole(1, 4), whole(1, 16)),
  throat: usually(whole(1, 8), whole(1, 80)),
  speeds: fc
    .uniqueArray(usually(fc.oneof(fc.constantFrom(0.5, 1, 2, 3), oddIn(0.5, 3)), oddIn(0.25, 8)), {
      minLength: 1,
      maxLength: 3,
    })
    .map((speeds) => speeds.toSorted((a, b) => a - b)),
  craft: fc.record({
    width: usually(whole(3, 12), whole(1, 70)),
    height: usually(whole(8, 16), whole(1, 90)),
    steer: usually(fc.oneof(fc.constantFrom(0.5, 0.75, 1, 2), oddIn(0.5, 2)), oddIn(0.01, 8)),
  }),
  guarantee: fc.record({
    margin: usually(whole(0, 3), whole(0, 20)),
    hold: usually(whole(1, 8), whole(1, 60)),
  }),
  game: fc.record({
    fuelTicks: usually(whole(300, 3000), whole(60, 20000)),
    refuel: usually(whole(8, 64), fc.constantFrom(1, 2, 640)),
  }),
  biomes: fc.array(fc.oneof(path, lfsr, wfc), { minLength: 1, maxLength: 3 }).map((list) => ({ ...list })),
});

export const anyPreset = fields
  .map(({ rows, zoom, cell, speeds, craft, ...rest }) => {
    const zoomed = {
      cell: cell * zoom,
      section: Math.max(64, rows * cell * zoom),
      speeds: speeds.map((speed) => speed * zoom),
      craft: { width: craft.width * zoom, height: craft.height * zoom, steer: craft.steer * zoom },
    };
    return read({ ...rest, ...zoomed }).value as RiverPreset;
  })
  .filter(Boolean);

export const anySeed = whole(0, 0xffffffff);

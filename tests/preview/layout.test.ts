import fc from 'fast-check';
import { expect, test, vi } from 'vitest';
import { readPreset } from '#shared/terrains/preset';
import { cameraAt, layOut, stripAt } from '../../renderer/preview/model/layout';
import { move, project, toScreen, toTerrain } from '../../renderer/views/camera';
import { walledCave } from '../check/presets';

vi.stubGlobal('devicePixelRatio', 2);

const cave = readPreset(walledCave(true)).value!;
const river = readPreset(
  '{ "version": 1, "kind": "river", "biomes": { "a": { "generator": "path" } } }',
).value!;
const size = { width: 750, height: 400 };
const lay = (preset, camera, mode = 'single') =>
  layOut(preset, 1, 1, { size, camera: { across: 0, ...camera }, mode } as never);

const presets = fc.constantFrom(cave, river);
const points = fc.record({ x: fc.integer({ min: 0, max: 750 }), y: fc.integer({ min: 0, max: 400 }) });
const cameras = fc.record({
  along: fc.integer({ min: 500_000, max: 90_000_000 }),
  zoom: fc.integer({ min: -50, max: 50 }).map((step) => 2 ** (step / 10)),
});

test('a place goes to the screen and back, and the origin is on a device pixel however far out', () => {
  fc.assert(
    fc.property(presets, cameras, points, (preset, camera, point) => {
      const { projection } = lay(preset, camera).strips[0];
      const back = toScreen(projection, toTerrain(projection, point));
      expect(Math.hypot(back.x - point.x, back.y - point.y)).toBeLessThan(0.001);
      expect([projection.x, projection.y].every((side) => Number.isInteger(side * 2))).toBe(true);
    }),
    { seed: 1 },
  );
});

test('zooming holds on to the place under the pointer, on whichever line it is', () => {
  fc.assert(
    fc.property(presets, cameras, points, (preset, camera, at) => {
      const layout = lay(preset, camera);
      const strip = stripAt(layout, at);
      fc.pre(strip !== undefined);
      const moved = move(cameraAt(layout, at), layout.viewport, { at, by: { x: 0, y: 0 }, factor: 1.5 }, 0);
      const after = toScreen(project(moved, layout.viewport), toTerrain(strip.projection, at));
      expect(Math.hypot(after.x - at.x, after.y - at.y)).toBeLessThan(1.5);
    }),
    { seed: 1 },
  );
});

test.each([
  [cave, 128],
  [river, 1024],
])('far out, hundreds of parts show, each line going on from the last: %#', (preset, length) => {
  const strips = lay(preset, { along: 0, zoom: 0.001 }).strips.toSorted((a, b) => a.from - b.from);
  expect(strips[0].from).toBe(0);
  strips.slice(1).forEach((strip, at) => expect(strip.from).toBeCloseTo(strips[at].to));
  expect(strips.at(-1)!.to / length).toBeGreaterThan(200);
});

test('the memory view shows each column on screen at its slot in the ring', () => {
  const layout = lay(cave, { along: 1000 }, 'memory');
  const [screen, ...stored] = layout.strips;
  const { x: left } = toScreen(screen.projection, { along: screen.from, across: 0 });
  for (let column = screen.from; column < screen.to; column++) {
    const [strip, twice] = stored.filter(({ from, to }) => column >= from && column < to);
    expect(twice).toBeUndefined();
    expect(
      (toScreen(strip.projection, { along: column, across: 0 }).x - left) / layout.camera.zoom,
    ).toBeCloseTo(column % 128);
  }
});

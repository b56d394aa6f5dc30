// Flies an exported river with the arrow keys. After a crash, Space goes on from the last bridge.
import { Actor, CollisionType, Color, DisplayMode, Engine, Keys, vec } from 'excalibur';
import { createRiver, type RiverRow } from 'thalweg/runtime';
import { Banks } from './banks';
import { loadShore } from './shore';

const VIEW = 256;
const ZOOM = 2;
const SPEED = 1;

const river = createRiver(await (await fetch('river.json')).text(), { seed: 7 });
const { cell, craft } = river;
const drawRow = await loadShore(river);

const engine = new Engine({
  width: river.columns * cell * ZOOM,
  height: VIEW * ZOOM,
  displayMode: DisplayMode.FitScreen,
  antialiasing: false,
  fixedUpdateFps: 60,
  suppressPlayButton: true,
  suppressConsoleBootMessage: true,
});
const scene = engine.currentScene;
const banks = new Banks(scene, cell);
const plane = new Actor({
  ...craft,
  anchor: vec(0, 1),
  color: Color.Yellow,
  collisionType: CollisionType.Passive,
});
scene.add(plane);
scene.camera.zoom = ZOOM;

/** The rows on screen. */
let rows: RiverRow[] = [];
let bridges = 0;
let crashed = false;

function resume(): void {
  banks.recycleBefore(Infinity);
  rows = [];
  plane.pos = vec(river.start, -river.resumeAt(bridges) * cell);
  crashed = false;
}

function scroll(): void {
  const bottom = -plane.pos.y - VIEW / 4;
  while (rows.length === 0 || rows.at(-1)!.index * cell < bottom + VIEW) {
    rows.push(river.next());
    banks.add(rows.at(-1)!);
  }
  while ((rows[0].index + 1) * cell < bottom) rows.shift();
  banks.recycleBefore(rows[0].index);
  scene.camera.pos = vec((river.columns * cell) / 2, -bottom - VIEW / 2);
  bridges = rows.findLast(({ index }) => index * cell <= -plane.pos.y)!.section;
}

plane.on('collisionstart', () => (crashed = true));

plane.on('preupdate', () => {
  const held = (key: Keys): number => Number(engine.input.keyboard.isHeld(key));
  if (!crashed) plane.pos = plane.pos.add(vec((held(Keys.Right) - held(Keys.Left)) * craft.steer, -SPEED));
  else if (engine.input.keyboard.wasPressed(Keys.Space)) resume();
  scroll();
  const bodies = scene.actors.length - 1;
  const state = crashed ? 'Crashed: press Space' : `${bodies} bank bodies`;
  document.querySelector('output')!.value = `${Math.floor(-plane.pos.y)} px · ${bridges} bridges · ${state}`;
});

scene.on('predraw', ({ ctx }) => {
  ctx.save();
  scene.camera.draw(ctx);
  ctx.z = -1;
  for (const row of rows) drawRow(ctx, row);
  ctx.restore();
});

resume();
await engine.start();

// A cave's controls with real keys, pointers and a mocked gamepad.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { tunnelJson } from '../game/support';
import { ensureBuilt } from './cli';
import { launchBrowser, runCli, tempFolder, withWorkbench } from './harness';
import { playOn } from './play';

const PAD =
  'window.pad = { mapping: "standard", axes: [0, 0], buttons: [] }; navigator.getGamepads = () => [pad];';
/** A tap's sound is the only one that rises. */
const COUNT_TAPS = `{
  const { exponentialRampToValueAtTime: slide } = AudioParam.prototype;
  window.taps = 0;
  AudioParam.prototype.exponentialRampToValueAtTime = function (to, when) {
    if (to === 660) taps++;
    return slide.call(this, to, when);
  };
}`;
const SLIDES = { roof: 'slide', floor: 'slide' };
const filesOf = (settings: object) => ({ 'cave.json': JSON.stringify(tunnelJson(settings)) });

test('an exported 4K game of taps fits a phone, and has each tap of a key, a finger or a gamepad', async () => {
  ensureBuilt('kits');
  const settings = { rate: 30, view: 3840, height: 2160, craft: { control: 'tap' }, surfaces: SLIDES };
  const cwd = tempFolder(filesOf(settings));
  expect((await runCli(['export', 'cave.json', '--to', 'html', '-o', 'game.html'], { cwd })).status).toBe(0);
  const browser = await launchBrowser();
  try {
    const page = await browser.newPage({ hasTouch: true, viewport: { width: 400, height: 640 } });
    await page.addInitScript(PAD + COUNT_TAPS);
    await page.goto(pathToFileURL(join(cwd, 'game.html')).href);
    const tapsCome = (count: number) => expect.poll(() => page.evaluate('taps')).toBe(count);
    await expect.poll(async () => Math.round((await page.locator('canvas').boundingBox())!.width)).toBe(400);
    for (const key of ['Space', 'Space', 'ArrowUp']) await page.keyboard.press(key);
    await tapsCome(3);
    await page.touchscreen.tap(200, 500);
    await page.touchscreen.tap(200, 500);
    await tapsCome(5);
    for (const button of [0, 1]) {
      await page.evaluate(`pad.buttons[${button}] = { pressed: true }`);
      await tapsCome(6 + button);
    }
  } finally {
    await browser.close();
  }
});

test('a cave on a ramp is steered by keys, a drag and a stick, and its speed can be locked', () => {
  const files = filesOf({ craft: { control: 'steer', steer: 4 }, ramp: { from: 2, to: 3, over: 50 } });
  return withWorkbench({ preset: 'cave.json', files }, async ({ page }) => {
    const play = playOn(page);
    await page.evaluate(PAD);
    await play.open();
    const hits = async (surface: string) => {
      await play.crash.getByText(`Hit the ${surface}`).waitFor();
      await page.keyboard.press('Backspace');
      await play.reaches('Ready');
    };
    await page.getByRole('application', { name: /Cave game.*arrows steer/ }).focus();
    await page.keyboard.down('ArrowDown');
    await hits('floor');
    await page.keyboard.up('ArrowDown');
    await page.mouse.move(600, 400);
    await page.mouse.down();
    await page.mouse.move(600, 380);
    await hits('roof');
    await page.mouse.up();
    await page.evaluate('pad.axes[1] = 1');
    await hits('floor');

    await page.getByText('High score on the ramp').waitFor();
    await page.keyboard.press('l');
    await page.getByText('High score at speed 2').waitFor();
  });
});

test('the test flight has the keys only while it has the focus, and moves only when it should', () =>
  withWorkbench({ preset: 'cave.json', files: filesOf({}) }, async ({ page, axe }) => {
    const play = playOn(page);
    await play.open();
    const strip = page.getByRole('application', { name: /Test flight/ });
    const picture = () => strip.evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL());
    const moves = async () => {
      const before = await picture();
      await page.evaluate(async () => {
        for (let frame = 0; frame < 4; frame++) await new Promise(requestAnimationFrame);
      });
      return (await picture()) !== before;
    };
    expect(await moves()).toBe(false);
    await strip.focus();
    await page.keyboard.down('w');
    expect([await moves(), await play.state(), await axe()]).toEqual([true, 'Ready', []]);
    await page.keyboard.up('w');
    await page.keyboard.press('Tab');
    expect(await moves()).toBe(false);

    await page.emulateMedia({ reducedMotion: 'reduce' });
    const before = await picture();
    await play.type('Gravity value', 0.3);
    await expect.poll(picture).not.toBe(before);
    expect(await moves()).toBe(false);
    await page.emulateMedia({ reducedMotion: 'no-preference' });
    await play.type('Gravity value', 0.2);
    await expect.poll(moves).toBe(true);
    await page.keyboard.press('Space');
    await expect.poll(play.state).not.toBe('Ready');
  }));

import { expect, test } from 'vitest';
import { FASTER, FIRE, LEFT } from '#shared/playable/buttons';
import type { Recording } from '#shared/game/recording';
import { Run } from '#shared/game/run';
import type { Preset } from '#shared/terrains/preset';
import { Session } from '../../renderer/game/session';
import { autopilot } from './pilots';
import { builtIn, canal, tunnel } from './support';

function open(preset: Preset = tunnel()) {
  const recordings: Recording[] = [];
  const session = new Session({
    nextRun: () => new Run(preset, { seed: 7 }),
    onRecorded: (recording, _, isAgain) =>
      recordings.splice(recordings.length - Number(isAgain), 1, recording),
  });
  const tap = (buttons = FIRE) => [buttons, 0].forEach((held) => session.buttons.set('key', held));
  const wait = (seconds: number, rate = 60) => {
    for (let frame = 0; frame < seconds * rate; frame++) session.advance(1000 / rate);
  };
  const flyFor = (ticks: number) => {
    session.onTick = () => session.buttons.set('pilot', autopilot(session.game));
    tap();
    while (session.game.tick < ticks) session.advance(10);
    session.onTick = undefined;
    session.buttons.releaseAll();
  };
  const crash = () => {
    while (session.phase === 'flying') session.advance(10);
  };
  return { session, recordings, tap, wait, flyFor, crash };
}

test.each(['cave', 'river'])('%s is the same game at 30, 60 and 144 frames a second', (name) => {
  const [slow, ...others] = [30, 60, 144].map((rate) => {
    const { session, tap, wait } = open(builtIn(name));
    const states: string[] = [];
    session.onTick = () => {
      states.push(JSON.stringify([session.game.flight, session.game.score]));
      session.buttons.set('pilot', autopilot(session.game));
    };
    tap();
    wait(2.5, rate);
    // Gathering pace costs 24 of the 150 ticks.
    expect(Math.abs(session.game.tick - 126)).toBeLessThanOrEqual(1);
    return states.slice(0, 125);
  });
  expect(others).toEqual([slow, slow]);
});

test('between ticks the picture moves on evenly', () => {
  const { session, tap, wait } = open(canal());
  tap();
  wait(1);
  const times = Array.from(
    { length: 20 },
    () => (session.advance(1000 / 144), session.game.tick + session.clock.blend),
  );
  times.slice(1).forEach((time, at) => expect(time - times[at]).toBeCloseTo(60 / 144));
});

test('a tap shorter than a frame counts for one tick, even if that frame has no tick', () => {
  const { session, tap, wait } = open();
  session.clock.ease(false);
  session.togglePause();
  session.advance(1);
  tap();
  session.advance(1);
  wait(0.04);
  expect(session.run.record().inputs).toEqual([0, 1, FIRE, 1, 0, 2]);
});

test('each life gathers pace, which is no assist; a pause and a replay do not', () => {
  const { session, recordings, tap, wait, crash } = open(canal());
  const ticksInASecond = () => {
    const before = session.game.tick + session.clock.blend;
    wait(1);
    return Math.round(session.game.tick + session.clock.blend - before);
  };
  tap();
  expect(ticksInASecond()).toBe(36);
  session.pause();
  tap();
  expect(ticksInASecond()).toBe(60);
  session.buttons.set('left', LEFT);
  crash();
  session.buttons.releaseAll();
  wait(1);
  tap();
  expect([ticksInASecond(), session.run.assisted]).toEqual([36, false]);
  session.watch({ ...recordings[0], preset: session.run.preset });
  expect(ticksInASecond()).toBe(60);
});

test('a long stall does not fly the craft on unseen', () => {
  const { session, tap } = open();
  tap();
  session.advance(5000);
  expect(session.game.tick).toBeLessThanOrEqual(7);
});

test('a press that comes just too late is ignored, and Space restarts within half a second', () => {
  const { session, recordings, tap, wait, crash } = open();
  tap();
  crash();
  wait(0.1);
  tap();
  expect(session.game.over).toBe(true);
  wait(0.25);
  tap();
  expect([session.phase, session.game.tick, recordings.length]).toEqual(['flying', 0, 1]);
});

test('a river waits for Space between planes, and is recorded as one run', () => {
  const { session, recordings, tap, wait, crash } = open(canal());
  session.buttons.set('left', LEFT);
  for (let plane = 1; plane <= 4; plane++) {
    crash();
    wait(5);
    expect([session.phase, session.run.crashes.length]).toEqual(['crashed', plane]);
    tap();
  }
  expect(recordings.map(({ outcome }) => outcome.crashes.length)).toEqual([4]);
});

test('pausing stops the clock and is no assist; a single step is one', () => {
  const { session, tap, wait } = open();
  tap();
  wait(0.1);
  session.pause();
  const { tick } = session.game;
  wait(1);
  expect([session.game.tick, session.run.assisted]).toEqual([tick, false]);
  session.buttons.set('up', FASTER);
  session.stepOnce();
  expect([session.game.tick, session.pressed, session.phase, session.run.assisted]).toEqual([
    tick + 1,
    FIRE,
    'paused',
    true,
  ]);
});

test('slow motion stretches time, leaves the speed alone, and is an assist', () => {
  const { session, tap, wait } = open(canal());
  session.timeScale = 0.25;
  session.clock.ease(false);
  tap();
  wait(2);
  expect([session.game.tick, session.game.distance, session.run.assisted]).toEqual([31, 31, true]);
});

test('a replay can be scrubbed both ways, and ends as the run did', () => {
  const { session, recordings, tap, wait, flyFor, crash } = open();
  flyFor(400);
  const at400 = { ...session.game.flight };
  crash();
  const [recording] = recordings;
  session.watch({ ...recording, preset: session.run.preset });
  for (const tick of [420, 100, 400]) session.seek(tick);
  expect([session.game.flight, session.phase]).toEqual([at400, 'paused']);
  tap();
  wait(5);
  expect([session.run.record(), recordings.length]).toEqual([recording, 1]);
});

test('taking over a replay carries on from that tick, as an assisted run', () => {
  const { session, recordings, flyFor, crash } = open();
  flyFor(400);
  crash();
  session.takeOver({ ...recordings[0], preset: session.run.preset }, 250);
  expect([session.game.tick, session.game.over]).toEqual([250, false]);
  flyFor(900);
  crash();
  expect(recordings.map(({ assisted, outcome }) => [assisted, outcome.ticks > 900])).toEqual([
    [false, false],
    [true, true],
  ]);
});

const tapeOf = (run: Run) => ({ ...run.record(), preset: run.preset });

test('after a step back and a step on, Space goes on with the same game, unassisted', () => {
  const { session, recordings, tap, flyFor, crash } = open();
  flyFor(200);
  session.pause();
  const { run } = session;
  const { tick } = run.game;
  session.watch(tapeOf(run), tick - 1, 'paused');
  session.stepOnce();
  tap();
  expect([session.run === run, session.phase, session.game.tick]).toEqual([true, 'flying', tick]);
  crash();
  expect(recordings.map(({ assisted, outcome }) => [assisted, outcome.ticks > tick])).toEqual([
    [false, true],
  ]);
});

test("after watching a river's crash, Space brings the next plane", () => {
  const { session, tap, wait, crash } = open(canal());
  session.buttons.set('left', LEFT);
  crash();
  session.buttons.releaseAll();
  const { run } = session;
  session.watch(tapeOf(run), run.game.tick - 20);
  wait(2);
  tap();
  wait(0.1);
  expect([session.run === run, session.phase, run.game.crash]).toEqual([true, 'flying', undefined]);
});

test('a game in progress outlasts the replay of another, and a change of colours meanwhile', () => {
  const { session, tap, wait, flyFor, crash } = open();
  flyFor(100);
  crash();
  const earlier = tapeOf(session.run);
  wait(1);
  session.begin();
  flyFor(300);
  const flown = session.run.record();
  session.watch(earlier);
  const renamed = { ...earlier.preset, name: 'Renamed' };
  session.restyle(renamed);
  wait(10);
  tap();
  expect([session.phase, session.run.preset, session.run.record()]).toEqual(['paused', renamed, flown]);
});

const tapping = (rate = 30) => tunnel({ rate, craft: { control: 'tap', gravity: 0.01, impulse: 0.1 } });

test.each([
  [30, 60],
  [30, 144],
  [50, 60],
  [120, 60],
])('a game of %d ticks a second moves on evenly at %d frames a second', (rate, frames) => {
  const { session, tap } = open(tapping(rate));
  tap();
  for (let frame = 1; frame <= frames / 2; frame++) {
    session.advance(1000 / frames);
    expect(session.game.tick - 1 + session.clock.blend).toBeCloseTo((frame * rate) / frames);
  }
});

test('the press that starts a game of taps is its first tap, and a key that means nothing starts nothing', () => {
  const { session, tap } = open(tapping());
  tap(LEFT);
  expect(session.phase).toBe('ready');
  tap();
  session.advance(1);
  expect(session.game.flight).toMatchObject({ v: -90 });
});

test('no tap is lost or merged: within one tick, in ticks that follow each other, or with a key held', () => {
  const { session, tap, wait } = open(tapping());
  let taps = 0;
  session.onTick = () => session.game.events.forEach(({ kind }) => (taps += Number(kind === 'tap')));
  const tapsAfter = (play: () => void) => {
    taps = 0;
    play();
    wait(0.4);
    return taps;
  };
  const oneTick = () => session.advance(1000 / 30);
  expect([
    tapsAfter(() => [FIRE, FIRE, FASTER].forEach((button) => tap(button))),
    tapsAfter(() => [tap, oneTick, tap, oneTick].forEach((act) => act())),
    tapsAfter(() => session.buttons.set('thumb', FIRE)),
    tapsAfter(() => tap(FASTER)),
  ]).toEqual([3, 2, 1, 1]);
});

test('after a rewind to the very tick of a tap, the press that goes on is a tap too', () => {
  const { session, tap, wait } = open(tapping());
  tap();
  wait(0.5);
  session.takeOver(tapeOf(session.run), 1);
  tap();
  wait(0.1);
  expect(session.run.record().inputs.slice(0, 6)).toEqual([FIRE, 1, 0, 1, FIRE, 1]);
});

test('a second key does not interrupt a climb', () => {
  const { session, tap, wait } = open();
  session.buttons.set('thumb', FIRE);
  wait(0.2);
  tap(FASTER);
  wait(0.2);
  expect(session.run.record().inputs).toEqual([FIRE, session.game.tick]);
});

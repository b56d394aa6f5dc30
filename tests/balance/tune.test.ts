import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { Batch } from '#shared/balance/fly';
import { estimateDial, type DialReading } from '#shared/balance/tune/estimate';
import { applyMoves, describeKnob, movesAt, type Dials } from '#shared/balance/tune/knobs';
import { tune, type Goal } from '#shared/balance/tune/search';
import { Cancelled } from '#shared/balance/tune/trialFlights';
import type { Pool } from '#shared/core/batches';
import type { Jobs } from '#shared/jobs/registry';
import { hash } from '#shared/kernel/random';
import { sampleShape } from '#shared/terrains/cave/sample';
import type { CavePreset } from '#shared/terrains/cave/schema';
import type { CheckRequest } from '#shared/check/seeds';
import { balanceJobs } from '#shared/jobs/balance';
import type { Preset } from '#shared/terrains/preset';
import { builtInText, caveText, read } from './support';

const knobsOf = (text: string) => balanceJobs.findKnobs({ preset: read(text) });
const suggestedIn = (text: string) => knobsOf(text).filter(({ suggested }) => suggested);
const turn = (text: string, dials: Dials, knobs = suggestedIn(text)) =>
  applyMoves(text, read(text), movesAt(knobs, dials));
const shapeIn = (text: string) => (read(text) as CavePreset).biomes[0].chunks[0].shape;

describe('knobs', () => {
  test('are named by their part, know which way is easier, and only the gap is suggested', () => {
    const knobs = knobsOf(caveText('tunnel(60 + 4 * speed) + wave(rand(4, 12)) + mute(wave(3))')).slice(0, 3);
    expect(knobs.map((knob) => [knob.group, describeKnob(knob), knob.easier, knob.suggested])).toEqual([
      ['tunnel gap', '60', 1, true],
      ['tunnel gap per speed', '4', 1, false],
      ['wave size', 'rand(4, 12)', -1, false],
    ]);
  });

  const params = [
    { name: 'd', default: 24 },
    { name: 'h', default: 80 },
  ];
  const terse = { params, roof: 'static(d)', floor: 'static(d + h)' };

  test.each([
    [terse, 'tunnel(rand(16, 26), 54)', ['54']],
    [terse, 'tunnel(20)', ['80']],
    [{ roof: '30', floor: 'static(90) + noise(1)' }, 'tunnel()', ['30', '90']],
  ])('find the gap whatever it is called and wherever it is written: %j in %s', (tunnel, shape, values) => {
    expect(suggestedIn(caveText(shape, { chunks: { tunnel } })).map(describeKnob)).toEqual(values);
  });

  test('change only their own characters, and keep comments', () => {
    const text = caveText('tunnel( 64+4*speed )').replace('"biomes"', '// Gentle.\n  "biomes"');
    expect(turn(text, { common: 0.5 })).toBe(text.replace('64+4', '96+4'));
    expect(turn(text, { common: -0.5 })).toBe(text.replace('64+4', '40+4'));
  });

  test('follow the speed as a curve, which a later search reads as one number', () => {
    const bySpeed = new Map([
      [1, 0],
      [2, 0.25],
    ]);
    const once = turn(caveText('tunnel(64)'), { common: 0, bySpeed });
    expect(shapeIn(once)).toBe('tunnel(curve(1, 64, 2, 80) % speed)');
    const gapAt = (speed: number) => {
      const { roof, floor } = sampleShape((read(once) as CavePreset).chunks, shapeIn(once), { speed });
      return floor[0] - roof[0];
    };
    expect([0.5, 1, 2, 4].map(gapAt)).toEqual([64, 64, 80, 80]);
    expect(shapeIn(turn(once, { common: 0, bySpeed }))).toBe('tunnel(curve(1, 64, 2, 92) % speed)');
  });

  test('bracket a curve that is a factor', () => {
    const text = caveText('tunnel(speed * 32)');
    const turned = turn(
      text,
      {
        common: 0,
        bySpeed: new Map([
          [1, 0],
          [2, -1],
        ]),
      },
      knobsOf(text).slice(0, 1),
    );
    expect(shapeIn(turned)).toBe('tunnel(speed * (curve(1, 32, 2, 8) % speed))');
  });

  test.each(['cave', 'cave-classic', 'cave-expert', 'river', 'river-lfsr', 'river-wfc'])(
    'suggested for %s give a good preset wherever the dial is',
    (name) => {
      const text = builtInText(name);
      const knobs = suggestedIn(text);
      expect(turn(text, { common: 0 }, knobs)).toBe(text);
      for (const common of [-1, -0.37, 0.61, 1])
        expect(read(turn(text, { common }, knobs))).not.toEqual(read(text));
    },
  );
});

test('the estimate closes in on where half die', () => {
  fc.assert(
    fc.property(fc.integer({ min: -80, max: 80 }), fc.integer({ min: 2, max: 12 }), (hundredths, slope) => {
      const hazardAt = (dial: number) => Math.exp(slope * (hundredths / 100 - dial));
      const trials: DialReading[] = [];
      for (let dial = 0; trials.length < 6; dial = estimateDial(trials)) {
        trials.push({ dial, runs: 200, deaths: Math.round(200 * (1 - 0.5 ** hazardAt(dial))) });
      }
      expect(Math.abs(hazardAt(estimateDial(trials)) - 1)).toBeLessThan(0.05);
    }),
    { numRuns: 5 },
  );
});

describe('the search', () => {
  const text = caveText('tunnel(70) + wave(12)');

  function roomOf(preset: Preset, speed: number) {
    const { chunks, biomes } = preset as CavePreset;
    const { roof, floor } = sampleShape(chunks, biomes[0].chunks[0].shape, { speed });
    return Math.min(...floor) - Math.max(...roof);
  }

  /** Stands in for the pilots with a known answer: the median doubles with each 10 pixels of room. */
  const medianOf = (preset: Preset, speed: number) =>
    (20 / speed ** 2) * 2 ** ((roomOf(preset, speed) - 46) / 10);

  function search(
    goal: Goal,
    knobs = suggestedIn(text),
    { signal = { aborted: false }, blockedUnder = 0 } = {},
  ) {
    const samples: number[] = [];
    const fly = ({ preset, speed, seed, from, to, seconds = 120 }: Batch) => {
      if (from === 0) samples.push(seed);
      const median = medianOf(preset, speed);
      const times = Array.from(
        { length: to - from },
        (_, run) => -median * Math.log2(hash(seed, from + run) / 2 ** 32),
      );
      return {
        lives: times.map((time, at) => ({
          run: from + at,
          seconds: Math.min(time, seconds),
          died: time < seconds,
        })),
      };
    };
    // The proof's stand-in: every tenth seed is blocked once the room is under `blockedUnder` pixels.
    const prove = ({ preset, seeds, speeds }: CheckRequest) => ({
      results: Array.from({ length: seeds[1] - seeds[0] + 1 }, (_, at) => seeds[0] + at).map((seed) => ({
        seed,
        flyable: seed % 10 > 0 || roomOf(preset, speeds[0]) >= blockedUnder,
      })),
    });
    const pool: Pool<Jobs> = {
      size: 2,
      run: async (name, batch) => (name === 'checkSeeds' ? prove : fly)(batch as never) as never,
    };
    return tune(pool, { text, preset: read(text), goal, knobs, seed: 1 }, undefined, signal).then(
      (tuned) => ({ ...tuned, samples }),
    );
  }

  test.each([
    [4, false],
    [60, true],
  ])('lands near a goal of %d seconds at every speed', async (seconds, isEasier) => {
    const tuned = await search({ player: 'novice', seconds, speeds: [1, 2] });
    expect(tuned).toMatchObject({ isEasier, isReached: true, proved: { blocked: 0 } });
    for (const speed of [1, 2])
      expect(Math.abs(medianOf(read(tuned.text), speed) / seconds - 1)).toBeLessThan(0.15);
    for (const { before, after } of tuned.outcomes) expect([before.runs, after.runs]).toEqual([500, 500]);
    expect(new Set(tuned.samples).size).toBe(tuned.samples.length);
  });

  test('says when a goal is out of reach, and gives the nearest', async () => {
    const knobs = knobsOf(text).filter(({ group }) => group === 'wave size');
    const { outcomes, moves } = await search({ player: 'novice', seconds: 60, speeds: [2] }, knobs);
    expect(outcomes[0].isMet).toBe(false);
    expect(moves.map(({ after }) => after)).toEqual(['3']);
  });

  test.each([[[1]], [[1, 2]]])(
    'with repair off, stops short of blocking a seed (speeds %j)',
    async (speeds) => {
      const tuned = await search({ player: 'novice', seconds: 3, speeds }, undefined, { blockedUnder: 35 });
      expect(tuned).toMatchObject({ isReached: false, isHeldBack: true, proved: { seeds: 200, blocked: 0 } });
      expect(roomOf(read(tuned.text), 1)).toSatisfy((room: number) => room >= 35 && room < 40);
    },
  );

  test('never says "reached" of a preset that is blocked', async () => {
    const tuned = await search({ player: 'novice', seconds: 30, speeds: [1] }, undefined, {
      blockedUnder: 99,
    });
    expect(tuned).toMatchObject({ isReached: false, outcomes: [{ isMet: true }], proved: { blocked: 20 } });
  });

  test('learns by flying which way each number helps', async () => {
    const knobs = knobsOf(text)
      .slice(0, 2)
      .map((knob) => ({ ...knob, easier: undefined }));
    const { outcomes, moves } = await search({ player: 'novice', seconds: 60, speeds: [1] }, knobs);
    expect(outcomes[0].isMet).toBe(true);
    expect(moves.map(({ knob, values }) => Math.sign(values[0] - knob.values[0]))).toEqual([1, -1]);
  });

  test('stops when it is cancelled', async () => {
    await expect(
      search({ player: 'novice', seconds: 3, speeds: [1] }, undefined, { signal: { aborted: true } }),
    ).rejects.toThrow(Cancelled);
  });
});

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
import { setValue } from '#shared/preset/edit';
import { readPreset, type Preset } from '#shared/terrains/preset';
import { FAIR_CAVES } from './controls';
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

describe("the craft's knobs", () => {
  const settingsIn = (text: string) =>
    knobsOf(text).filter(({ path }) => ['craft', 'ramp', 'surfaces'].includes(String(path[0])));
  const upwards = (text: string) => settingsIn(text).map((knob) => ({ ...knob, easier: 1 as const }));

  test.each([
    ['thrust at 1080p', 'gravity lift maxFall maxRise'],
    ['steer in a small cave', 'steer'],
    ['tap as a runner', 'gravity impulse maxFall climb from to over'],
  ] as const)('follow the control, the surfaces and the ramp: %s', (name, keys) => {
    expect(settingsIn(FAIR_CAVES[name]).map(({ path }) => path[1])).toEqual(
      `width height ${keys}`.split(' '),
    );
  });

  test('move both ways by round steps that suit their size', () => {
    const text = setValue(FAIR_CAVES['thrust at 1080p'], ['craft', 'gravity'], 0.27222);
    const knobs = upwards(text).filter(({ path }) => path[1] === 'gravity' || path[1] === 'maxFall');
    const at = (common: number) => movesAt(knobs, { common }).map(({ after }) => after);
    expect(knobs.map(describeKnob)).toEqual(['0.27222', '15']);
    expect([at(-1), at(0), at(0.05), at(1)]).toEqual([['0.08', '4'], [], ['0.29', '16'], ['0.67', '37.5']]);
  });

  test.each(Object.entries(FAIR_CAVES))('each give a preset that opens, at either end: %s', (_, text) => {
    for (const knob of upwards(text)) {
      for (const common of [-1, 1]) expect(readPreset(turn(text, { common }, [knob])).value).toBeDefined();
    }
  });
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
    { signal = { aborted: false }, blockedUnder = 0, source = text } = {},
  ) {
    const samples: number[] = [];
    const fly = ({ preset, speed, seed, from, to, seconds = 120 }: Batch) => {
      if (from === 0) samples.push(seed);
      const median = medianOf(preset, speed === 'ramp' ? (preset as CavePreset).ramp!.to : speed);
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
    return tune(pool, { text: source, preset: read(source), goal, knobs, seed: 1 }, undefined, signal).then(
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

  describe('with a ramp', () => {
    const source = setValue(text, ['ramp'], { from: 1, to: 2, over: 10 });
    const knobs = knobsOf(source).filter(({ path }) => path[0] === 'ramp' || path.join() === 'craft,width');

    test("meets a goal on it by the ramp's own numbers", async () => {
      const tuned = await search({ player: 'novice', seconds: 20, speeds: ['ramp'] }, knobs, { source });
      expect(tuned).toMatchObject({ isReached: true, outcomes: [{ speed: 'ramp' }] });
      expect((read(tuned.text) as CavePreset).ramp!.to).toBeCloseTo(1, 0.8);
    });

    test('leaves it alone for a goal at a steady speed', async () => {
      const { moves } = await search({ player: 'novice', seconds: 60, speeds: [2] }, knobs, { source });
      expect(moves.map(({ knob }) => knob.path[0])).toEqual(['craft']);
    });

    test('stops short of numbers that are refused together', async () => {
      const fast = setValue(
        setValue(source, ['ramp', 'to'], 6),
        ['biomes', 'hills', 'chunks', 0, 'shape'],
        'tunnel(128)',
      );
      const opposed = knobsOf(fast)
        .filter(({ path }) => ['ramp,to', 'craft,width'].includes(path.join()))
        .map((knob) => ({ ...knob, easier: knob.path[0] === 'ramp' ? (-1 as const) : (1 as const) }));
      const tuned = await search({ player: 'novice', seconds: 3, speeds: ['ramp'] }, opposed, {
        source: fast,
      });
      expect(tuned.moves).toHaveLength(2);
      expect(readPreset(tuned.text).problems).toEqual([]);
    });
  });

  test('stops short of a craft that no repair could keep on the screen', async () => {
    const source = caveText('tunnel(70) + wave(12)', {
      guarantee: {},
      craft: { control: 'tap', impulse: 3 },
    });
    const impulse = { ...knobsOf(source).find(({ path }) => path[1] === 'impulse')!, easier: 1 as const };
    expect(readPreset(turn(source, { common: 1 }, [impulse])).problems).not.toEqual([]);
    const tuned = await search({ player: 'novice', seconds: 90, speeds: [1] }, [impulse], { source });
    expect(tuned.moves).toHaveLength(1);
    expect(readPreset(tuned.text).problems).toEqual([]);
  });

  test('stops when it is cancelled', async () => {
    await expect(
      search({ player: 'novice', seconds: 3, speeds: [1] }, undefined, { signal: { aborted: true } }),
    ).rejects.toThrow(Cancelled);
  });
});

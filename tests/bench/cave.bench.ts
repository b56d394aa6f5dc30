import { deepStrictEqual } from 'node:assert';
import { readColumns } from '#shared/kernel/cave/stream';
import { hash } from '#shared/kernel/random';
import { generateCave } from '#shared/terrains/cave/generate';
import { streamCave } from '#shared/terrains/cave/stream';
import { createScreen, scrollIn } from '#shared/terrains/cave/screen';
import { knownSine } from '#shared/kernel/cave/operations';
import { multiply, ONE } from '#shared/kernel/fixed';
import { builtInCave, cave, CHUNKS, HILLS, proveColumns } from '../cave/caves';
import { plainSearch } from '../cave/plainSearch';
import { percentile, race, type Figure } from './measure';

const BARE = { margin: 0, hold: 1 };
const FRAME = 1000 / 60;

export default function measure(): Figure[] {
  return [columns(), proof(0.1, 600, 1000), proof(0.11, 120), ...repair(), growth()];
}

function columns(): Figure {
  const length = 128 * 400;
  const preset = cave(HILLS);
  const streamed = () => {
    const stream = streamCave(preset, { seed: 7, speed: 1, raw: true });
    const screen = createScreen(128, 0);
    while (screen.end < length) scrollIn(screen, readColumns(stream, 1));
    return { roof: screen.roof, floor: screen.floor };
  };
  deepStrictEqual(streamed(), hillsByHand(7, length));
  const times = race({ streamed, byHand: () => hillsByHand(7, length) });
  return {
    name: 'Cave columns, against a hand-written loop',
    value: times.byHand / times.streamed,
    atLeast: 1 / 3,
    detail: `${((times.streamed / length) * 1e6).toFixed(0)} ns a column`,
  };
}

/** `HILLS` at speed 1 into a ring of 128, with our table of sines. The five-digit numbers are the places of its calls and draws. */
function hillsByHand(seed: number, length: number) {
  const [roof, floor] = [new Int16Array(128), new Int16Array(128)];
  let [roofEnd, floorEnd] = [0, 0];
  for (let index = 0; index < length / 128; index++) {
    const key = hash(seed, index);
    const depth = 16 * ONE + 10 * (hash(key, 9364) & 0xffff);
    const size = 4 * ONE + 8 * (hash(key, 5683) & 0xffff);
    const waves = hash(key, 55014) & 0x8000 ? 2 : 1;
    const [roofKey, floorKey] = [28869, 41666].map((place) => hash(hash(key, 25698), place) & 0xffff);
    let [roofStep, floorStep] = [0, 0];
    for (let column = 0; column <= 128; column++) {
      const middle = depth + multiply(-size, knownSine(waves * column * 512));
      let top = middle + (hash(roofKey, column) >> 15);
      let bottom = middle + 62 * ONE + (hash(floorKey, column) >> 15);
      if (column === 0 && index > 0) [roofStep, floorStep] = [roofEnd - top, floorEnd - bottom];
      if (column < 16) {
        const share = column * 4096;
        const eased = multiply(multiply(share, share), 3 * ONE - 2 * share);
        top += roofStep + multiply(-roofStep, eased);
        bottom += floorStep + multiply(-floorStep, eased);
      }
      if (column === 128) [roofEnd, floorEnd] = [top, bottom];
      else {
        roof[column] = top >> 16;
        floor[column] = bottom >> 16;
      }
    }
  }
  return { roof, floor };
}

function proof(gravity: number, length: number, atLeast?: number): Figure {
  const terrain = generateCave(cave(HILLS, { craft: { gravity } }), { seed: 7, speed: 1, length, raw: true });
  const ours = () => proveColumns(terrain, { speed: 1, tolerance: BARE });
  const started = performance.now();
  const verdict = plainSearch(terrain, 1, BARE);
  const once = performance.now() - started;
  deepStrictEqual([ours(), verdict], [{ flyable: true }, { flyable: true }]);
  // With finer physics one plain search takes many seconds, so it is timed only once.
  const times = atLeast
    ? race({ ours, plain: () => plainSearch(terrain, 1, BARE) }, 3)
    : { ...race({ ours }), plain: once };
  return {
    name: `Cave proof at gravity ${gravity}, against a Set of packed states`,
    value: times.plain / times.ours,
    atLeast,
    detail: `${((times.ours / length) * 1000).toFixed(1)} µs a tick`,
  };
}

function repair(): Figure[] {
  const builtIn = builtInCave('cave');
  const cliffs = cave('tunnel(rand(5, 90), 30)', { blend: 0 });
  const finer = (preset: typeof builtIn) => ({ ...preset, craft: { ...preset.craft, gravity: 0.11 } });
  const minute = 60 * 60;

  const realTime = (name: string, preset: typeof builtIn): Figure => {
    const fly = () => {
      const stream = streamCave(preset, { seed: 7, speed: 1 });
      while (stream.column < minute) readColumns(stream, 1);
    };
    return {
      name: `Cave stream with repair, times real time: ${name}`,
      value: (minute * FRAME) / race({ fly }).fly,
    };
  };
  const worstFrame = (name: string, preset: typeof builtIn): Figure => {
    const stream = streamCave(preset, { seed: 7, speed: 1 });
    const times = Array.from({ length: 5 * minute }, () => {
      const started = performance.now();
      readColumns(stream, 1);
      return performance.now() - started;
    });
    const title = `Cave stream at gravity 0.11, share of a frame (99.9%): ${name}`;
    return { name: title, value: percentile(times, 0.999) / FRAME, atMost: 1 };
  };
  return [
    realTime('cave', builtIn),
    realTime('all cliffs', cliffs),
    realTime('gravity 0.11', finer(builtIn)),
    worstFrame('cave', finer(builtIn)),
    worstFrame('cliffs', finer(cliffs)),
  ];
}

function growth(): Figure {
  let edition = 0;
  // Every text is new each time, so that nothing is remembered from the last.
  const readAndDraw = (count: number) => () => {
    const names = Array.from({ length: count }, (_, index) => `c${index}`);
    const fresh = (text: string) => `${text} + ${++edition / 1e7}`;
    const chunks = names.map((name) => [name, { ...CHUNKS.tunnel, roof: fresh('d'), floor: fresh('d + h') }]);
    const biomes = names
      .filter((_, index) => index % 4 === 0)
      .map((name, index) => [
        name,
        {
          chunks: names
            .slice(index * 4, index * 4 + 4)
            .map((chunk) => ({ shape: fresh(`${chunk}(rand(9, 20))`) })),
        },
      ]);
    const preset = cave([], { chunks: Object.fromEntries(chunks), biomes: Object.fromEntries(biomes) });
    return generateCave(preset, { seed: 7, speed: 1, length: count * 16 });
  };
  const times = race({ usual: readAndDraw(200), tenfold: readAndDraw(2000) }, 3);
  return {
    name: 'Reading and drawing a cave of 2,000 chunks, against 200',
    value: times.tenfold / times.usual,
    atMost: 15,
  };
}

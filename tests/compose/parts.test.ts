import { describe, expect, test } from 'vitest';
import * as chunks from '#shared/terrains/cave/compose/chunks';
import { usesOf } from '#shared/terrains/cave/compose/references';
import { CAVE_STARTER } from '#shared/terrains/cave/compose/starter';
import type { CavePreset } from '#shared/terrains/cave/schema';
import { drawStretch } from '#shared/terrains/cave/stretch';
import { addBiome, setGenerator } from '#shared/compose/biomes';
import { copyPart, pasteParts } from '#shared/compose/clip';
import { duplicatePart, freeName, successorOf } from '#shared/compose/parts';
import { byName, namesOf } from '#shared/core/names';
import { valueOrRefuse } from '#shared/preset/document';
import { readPreset } from '#shared/preset/preset';
import { RIVER_STARTER } from '#shared/terrains/river/starter';

const TEXT = `{
  "version": 2, "kind": "cave",
  "chunks": {
    // The passage.
    "tunnel": { "params": [{ "name": "d", "default": 24 }, { "name": "h", "default": 80 }],
      "roof": "static(d) + noise(1)", "floor": "static(d + h)" },
    "steps": { "params": [{ "name": "m", "default": 8 }], "roof": "steps(0, m, 4)", "floor": "steps(0, m, 4)" },
    "spare": { "roof": "0", "floor": "128" }
  },
  "biomes": [
    { "name": "hills", "chunks": [
      // First.
      { "shape": "tunnel(rand(16,26), steps(70, 80, 2))  +  steps(6) % range(0, 0.5)" },
      // Second.
      { "shape": "steps() + spare()" }
    ] },
    { "name": "constructor", "chunks": [{ "shape": "tunnel()" }] }
  ]
}`;

const read = (text: string) => valueOrRefuse('test', readPreset(text)) as CavePreset;
const preset = read(TEXT);
const shapes = (text: string, biome = 'hills') =>
  byName(read(text).biomes, biome)!.chunks.map(({ shape }) => shape);

function terrain(text: string, only?: string) {
  const whole = read(text);
  const biomes = only ? [byName(whole.biomes, only)!] : whole.biomes;
  const { roof, floor } = drawStretch({ preset: { ...whole, biomes }, seed: 3, speed: 1, from: 0, to: 2048 });
  return { roof, floor };
}

describe('chunks', () => {
  test('a rename reaches every call and nothing else', () => {
    const renamed = chunks.renameChunk(TEXT, preset, 'steps', 'stairs');
    expect(renamed).toBe(
      TEXT.replace('"steps"', '"stairs"').replace('steps(6)', 'stairs(6)').replace('steps()', 'stairs()'),
    );
    expect(terrain(renamed)).toEqual(terrain(TEXT));
  });

  test.each([
    ['spare', /already a chunk/],
    ['sinewave', /name of a function/],
    ['speed', /already has a meaning/],
    ['two words', /letters, digits/],
    ['__proto__', /cannot be named/],
    ['', /needs a name/],
  ])('the name "%s" is refused', (name, message) => {
    expect(() => chunks.renameChunk(TEXT, preset, 'tunnel', name)).toThrow(message);
  });

  test('says what uses a chunk, and which biomes cannot do without it', () => {
    expect(usesOf(preset, 'tunnel').map(({ biome, entry }) => [biome, entry])).toEqual([
      ['hills', 0],
      ['constructor', 0],
    ]);
    expect(chunks.biomesNeeding(preset, 'tunnel')).toEqual(['constructor']);
    expect(chunks.biomesNeeding(preset, 'steps')).toEqual([]);
  });

  test('deleting one takes its layers, and any shape that is left with none', () => {
    const once = chunks.deleteChunk(TEXT, preset, 'steps');
    expect(shapes(once)).toEqual(['tunnel(rand(16,26), steps(70, 80, 2))', 'spare()']);
    const twice = chunks.deleteChunk(once, read(once), 'spare');
    expect(shapes(twice)).toHaveLength(1);
    expect(twice).toMatch(/The passage[^]*First/);
  });

  test('a parameter can be renamed, or deleted in favour of its default', () => {
    const renamed = chunks.renameParameter(TEXT, preset, 'tunnel', 'd', 'depth');
    expect(read(renamed).chunks.tunnel.floor).toBe('static(depth + h)');
    expect(terrain(renamed)).toEqual(terrain(TEXT));
    const deleted = chunks.deleteParameter(TEXT, preset, 'tunnel', 'd');
    expect(read(deleted).chunks.tunnel).toMatchObject({
      params: [{ name: 'h', default: 80 }],
      floor: 'static(24 + h)',
    });
    expect(shapes(deleted)[0]).toMatch(/^tunnel\(steps\(70, 80, 2\)\) {2}\+/);
  });
});

describe('biomes', () => {
  test('a copy takes a free name and the place after its original', () => {
    expect(freeName('hills2', (name) => ['hills', 'hills2'].includes(name))).toBe('hills3');
    const { biomes } = read(duplicatePart(TEXT, 'biomes', 'hills', 'hills2'));
    expect(namesOf(biomes)).toEqual(['hills', 'hills2', 'constructor']);
    expect(biomes[1]).toEqual({ ...biomes[0], name: 'hills2' });
  });

  test('a new one can be flown at once, even in a cave with no chunks', () => {
    const bare = '{ "version": 2, "kind": "cave", "biomes": [] }';
    expect(shapes(addBiome(bare, readPreset(bare).draft!, 'first'), 'first')).toEqual(['tunnel(64, 80)']);
    expect(read(addBiome(RIVER_STARTER, read(RIVER_STARTER), 'delta')).biomes[1]).toMatchObject({
      name: 'delta',
      generator: 'path',
    });
  });

  test('a change of generator keeps the settings that both have', () => {
    const [meander] = read(setGenerator(RIVER_STARTER, 'meander', 'lfsr')).biomes;
    expect(meander).toMatchObject({ generator: 'lfsr', islands: 0.3, color: '#5aa9e6' });
  });
});

describe('copying into another preset', () => {
  const hills = copyPart(TEXT, preset, { family: 'biomes', name: 'hills' });
  const paste = (text: string, clip: string) => pasteParts(text, read(text), clip);

  test('a biome brings its chunks, under new names where those are taken', () => {
    const { text, renamed, part } = paste(CAVE_STARTER, hills);
    expect(part).toEqual({ family: 'biomes', name: 'hills' });
    expect(renamed).toEqual([
      ['tunnel', 'tunnel2'],
      ['steps', 'steps2'],
    ]);
    expect(terrain(text, 'hills')).toEqual(terrain(TEXT, 'hills'));
    expect(terrain(text, 'passage')).toEqual(terrain(CAVE_STARTER));
  });

  test('it brings no chunk that it does not need, and none twice', () => {
    const clip = copyPart(TEXT, preset, { family: 'biomes', name: 'constructor' });
    const twice = read(paste(paste(CAVE_STARTER, clip).text, clip).text);
    expect(Object.keys(twice.chunks)).toEqual(['tunnel', 'tunnel2']);
    expect(namesOf(twice.biomes)).toEqual(['passage', 'constructor', 'constructor2']);
    expect(paste(TEXT, copyPart(TEXT, preset, { family: 'chunks', name: 'steps' })).text).toBe(TEXT);
  });

  test('a chunk that is named after a function does not take over its calls', () => {
    const source = CAVE_STARTER.replace('80)"', '80) + steps(0, 20, 3)"');
    const { text } = paste(TEXT, copyPart(source, read(source), { family: 'biomes', name: 'passage' }));
    expect(terrain(text, 'passage')).toEqual(terrain(source));
    expect(terrain(text, 'hills')).toEqual(terrain(TEXT, 'hills'));
  });

  test('anything else is refused', () => {
    expect(() => paste(RIVER_STARTER, hills)).toThrow('That is part of a cave, and this is a river.');
    expect(() => paste(TEXT, 'hello')).toThrow(/not a chunk or a biome/);
  });
});

test.each([
  ['moved', ['b', 'a', 'c', 'new'], 'b'],
  ['renamed', ['a', 'constructor', 'c'], 'constructor'],
  ['renamed to a number', ['a', '2', 'c'], '2'],
  ['deleted', ['a', 'c'], 'c'],
  ['deleted with all after it', ['a'], 'a'],
  ['deleted with all the others', [], undefined],
])('the successor of a part that is %s', (_, names, successor) => {
  expect(successorOf('b', ['a', 'b', 'c'], names)).toBe(successor);
});

import type { Fault } from '../preset/problems';
import { isVariable } from './expression/builtins';
import { createCompiler } from './expression/compile';
import { isName } from './expression/parse';
import { shapeSource } from './plan';
import type { CavePreset } from './schema';

const NAME_RULE = 'Use letters, digits and _, and do not start with a digit.';

/** Everything wrong with a cave that its schema cannot see. */
export function checkCave(preset: CavePreset): Fault[] {
  const faults = nameFaults(preset);
  let errors = 0;
  const compiler = createCompiler(preset.chunks, {
    onError: ({ message, at }, { path }) => (errors = faults.push({ path, message, at })),
  });
  for (const name of Object.keys(preset.chunks)) compiler.chunk(name);

  for (const [name, biome] of Object.entries(preset.biomes)) {
    if (biome.chunks.every(({ weight }) => weight === 0)) {
      faults.push({
        path: ['biomes', name, 'chunks'],
        message: 'At least one chunk needs a weight above 0.',
        at: 'key',
      });
    }
    for (const entry of biome.chunks.keys()) {
      const source = shapeSource(preset, name, entry);
      const errorsBefore = errors;
      const { calls } = compiler.shape(source);
      if (calls.size === 0 && errors === errorsBefore) {
        faults.push({
          path: source.path,
          message: 'A shape must call a chunk, which gives it a roof and a floor.',
        });
      }
    }
  }
  return faults;
}

function nameFaults({ chunks }: CavePreset): Fault[] {
  const faults: Fault[] = [];
  for (const [name, { params }] of Object.entries(chunks)) {
    if (!isName(name)) {
      const message = `No shape can call a chunk named "${name}". ${NAME_RULE}`;
      faults.push({ path: ['chunks', name], message, at: 'key', warning: true });
    }
    for (const param of Object.keys(params)) {
      if (isName(param) && !isVariable(param)) continue;
      const why = isVariable(param) ? 'That name already has a meaning.' : NAME_RULE;
      const message = `A parameter cannot be named "${param}". ${why}`;
      faults.push({ path: ['chunks', name, 'params', param], message, at: 'key' });
    }
  }
  return faults;
}

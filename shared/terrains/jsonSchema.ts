import * as z from 'zod';
import { presetSchema } from './preset';

const CONTROL_KEYWORDS = ['control', 'limits', 'slider', 'step', 'rounded', 'unit', 'sizesScreen'];

/** The preset format as JSON Schema, for Source and for other editors. */
export function presetJsonSchema(): object {
  const schema = z.toJSONSchema(presetSchema, {
    io: 'input',
    target: 'draft-7',
    override({ jsonSchema }) {
      if (jsonSchema.step === 1 && jsonSchema.type === 'number') jsonSchema.type = 'integer';
      for (const keyword of CONTROL_KEYWORDS) delete jsonSchema[keyword];
    },
  });
  return { title: 'Thalweg preset', ...schema };
}

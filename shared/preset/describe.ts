// Reads back what `fields.ts` wrote on a schema, for the controls and the tuner.
import * as z from 'zod';
import type { Range } from '../core/numbers';
import type { Label } from './fields';

export interface FieldDescription extends Label {
  control: 'number' | 'range' | 'openRange' | 'toggle' | 'choice' | 'colour';
  limits: Range;
  slider: Range;
  step: number;
  unit?: string;
  options: readonly string[];
}

/** The members of an object schema, through any default. None if it is not one. */
export function fieldsOf(schema: z.ZodType): Record<string, z.ZodType> {
  const inner = layersOf(schema).at(-1);
  return inner instanceof z.ZodObject ? inner.shape : {};
}

/** Absent for anything that has no single control, such as a list or an expression. */
export function describeField(schema: z.ZodType): FieldDescription | undefined {
  const layers = layersOf(schema);
  const inner = layers.at(-1);
  const meta = Object.assign({}, ...layers.toReversed().map((layer) => layer.meta())) as FieldDescription;
  return meta.control
    ? { ...meta, options: inner instanceof z.ZodEnum ? inner.options.map(String) : [] }
    : undefined;
}

function layersOf(schema: z.ZodType): z.ZodType[] {
  return 'innerType' in schema.def ? [schema, ...layersOf(schema.def.innerType as z.ZodType)] : [schema];
}

// Reads back what `fields.ts` wrote on a schema, for the controls and the tuner.
import * as z from 'zod';
import type { Range } from '../core/numbers';
import type { Label } from './fields';
import type { Path } from './problems';

export interface FieldDescription extends Label {
  control: 'number' | 'range' | 'openRange' | 'toggle' | 'choice' | 'colour';
  limits: Range;
  slider: Range;
  step: number;
  rounded?: boolean;
  unit?: string;
  sizesScreen?: boolean;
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

export interface PlacedNumber {
  path: Path;
  field: FieldDescription;
  value: number;
}

/** Every number in a value that is a field of its own, however deep in objects and lists. */
export function numberFieldsIn(schema: z.ZodType, value: unknown, path: Path = []): PlacedNumber[] {
  if (typeof value === 'number') {
    const field = describeField(schema);
    return field?.control === 'number' ? [{ path, field, value }] : [];
  }
  if (typeof value !== 'object' || value === null) return [];
  const inner = layersOf(schema).at(-1);
  if (inner instanceof z.ZodArray && Array.isArray(value))
    return value.flatMap((item, index) => numberFieldsIn(inner.element as z.ZodType, item, [...path, index]));
  return Object.entries(fieldsOf(schema)).flatMap(([key, member]) =>
    numberFieldsIn(member, (value as Record<string, unknown>)[key], [...path, key]),
  );
}

function layersOf(schema: z.ZodType): z.ZodType[] {
  return 'innerType' in schema.def ? [schema, ...layersOf(schema.def.innerType as z.ZodType)] : [schema];
}

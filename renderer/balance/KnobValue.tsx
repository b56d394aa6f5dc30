import type { Knob } from '#shared/terrains/common/knobs';
import { useMeter } from '../ui/units';

/** `text` is what the file has for these `values`. It gives way to them by the second, if that is chosen. */
export function KnobValue({ knob, values, text }: { knob: Knob; values: number[]; text: string }): string {
  const { ratio, show, unit } = useMeter(knob.field);
  return ratio === 1 ? text : `${values.map(show).join(' to ')} ${unit}`;
}

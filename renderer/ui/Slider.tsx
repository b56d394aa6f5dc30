import { Slider as Radix } from 'radix-ui';
import type { ReactNode } from 'react';
import type { OpenRange, Range } from '#shared/core/numbers';
import { clamp } from '#shared/kernel/numbers';
import { beginDrag } from '../state/document';
import { NumberInput } from './TextInput';

interface Scale {
  label: string;
  /** What the track covers. */
  range: Range;
  /** What may be typed, if that is more. */
  limits?: Range;
  step?: number;
}

interface TrackProps extends Omit<Scale, 'label' | 'limits'> {
  labels: string[];
  values: number[];
  onChange: (values: number[]) => void;
}

function Track({ labels, range: [low, high], step = 1, values, onChange }: TrackProps): ReactNode {
  const shown = values.map((value) => clamp(value, low, high));
  // A value typed beyond the track stays as it is until its own handle moves.
  const keepUnmoved = (moved: number[]): number[] =>
    moved.map((value, at) => (value === shown[at] ? values[at] : value));
  return (
    <Radix.Root
      className="slider"
      min={low}
      max={high}
      step={step}
      value={shown}
      onPointerDown={beginDrag}
      onValueChange={(moved) => onChange(keepUnmoved(moved))}
    >
      <Radix.Track className="slider-track">
        <Radix.Range className="slider-fill" />
      </Radix.Track>
      {labels.map((label) => (
        <Radix.Thumb key={label} className="slider-thumb" aria-label={label} />
      ))}
    </Radix.Root>
  );
}

interface SliderProps extends Scale {
  value: number;
  /** For a field that is finer than the track. */
  fieldStep?: number;
  onChange: (value: number) => void;
}

/** A slider with a field. A drag is one undo step, and Escape takes it back. */
export function Slider(props: SliderProps): ReactNode {
  const { label, range, limits = range, step, fieldStep = step, value, onChange } = props;
  return (
    <div className="row grow">
      <Track
        labels={[label]}
        range={range}
        step={step}
        values={[value]}
        onChange={([moved]) => onChange(moved)}
      />
      <NumberInput
        label={`${label} value`}
        limits={limits}
        step={fieldStep}
        value={value}
        onChange={onChange}
      />
    </div>
  );
}

type RangeSliderProps = Scale &
  (
    | { open?: false; value: Range; onChange: (value: Range) => void }
    /** The end of the track, or an empty field, means no upper end. */
    | { open: true; value: OpenRange; onChange: (value: OpenRange) => void }
  );

export function RangeSlider(props: RangeSliderProps): ReactNode {
  const { label, range, limits = range, step, value } = props;
  const [low, high] = value;
  const change = (from: number, to: number): void => {
    if (props.open) props.onChange([from, to === Infinity ? null : to]);
    else props.onChange([from, to]);
  };
  const top = high ?? Infinity;
  const field = { limits, step, width: 40 };
  return (
    <div className="row grow" style={{ gap: 6 }}>
      <NumberInput
        {...field}
        label={`${label} from value`}
        value={low}
        onChange={(from) => change(from, Math.max(from, top))}
      />
      <Track
        labels={[`${label} from`, `${label} to`]}
        range={range}
        step={step}
        values={[low, top]}
        onChange={([from, to]) =>
          change(Math.min(from, limits[1]), props.open && to === range[1] && to !== top ? Infinity : to)
        }
      />
      <NumberInput
        {...field}
        label={`${label} to value`}
        value={high}
        onChange={(to) => change(Math.min(low, to), to)}
        onClear={props.open ? () => change(low, Infinity) : undefined}
      />
    </div>
  );
}

import { useState, type ReactNode } from 'react';
import { holds, type Range } from '#shared/core/numbers';
import { clamp } from '#shared/kernel/numbers';
import { scaleAround, type Scale } from '#shared/terrains/cave/compose/scales';
import { Slider } from '../../../../ui/Slider';

/** What 16.16 can hold. */
export const LIMITS: Range = [-32767, 32767];

/** A guessed scale holds still under a drag, and is guessed again only when a typed value leaves it. */
export function useScale(known: Scale | undefined, value: number): Scale {
  const held = clamp(value, ...LIMITS);
  const [guess, setGuess] = useState(() => scaleAround(held));
  if (!known && !holds(guess.range, held)) setGuess(scaleAround(held));
  return known ?? guess;
}

interface NumberSliderProps {
  label: string;
  scale?: Scale;
  value: number;
  onChange: (value: number) => void;
}

export function NumberSlider({ scale, ...slider }: NumberSliderProps): ReactNode {
  const { range, step, whole } = useScale(scale, slider.value);
  return <Slider {...slider} range={range} limits={LIMITS} step={step} fieldStep={whole ? 1 : 0.01} />;
}

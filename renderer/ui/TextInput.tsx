import { useState, type ComponentProps, type KeyboardEvent, type ReactNode } from 'react';
import type { Range } from '#shared/core/numbers';
import { clamp } from '#shared/kernel/numbers';

interface TextInputProps extends Omit<ComponentProps<'input'>, 'value' | 'onChange'> {
  label: string;
  value: string;
  onCommit: (text: string) => void;
}

/** Commits on Enter or on leaving, and Escape puts back what was there. */
export function TextInput({
  label,
  value,
  onCommit,
  className = '',
  onKeyDown,
  ...rest
}: TextInputProps): ReactNode {
  const [typed, setTyped] = useState<string>();
  const commit = (): void => {
    setTyped(undefined);
    if (typed !== undefined && typed !== value) onCommit(typed);
  };
  const handleKey = (event: KeyboardEvent<HTMLInputElement>): void => {
    if (event.key === 'Enter') commit();
    if (event.key === 'Escape' || /^Arrow(Up|Down)/.test(event.key)) setTyped(undefined);
    onKeyDown?.(event);
  };
  return (
    <input
      className={`input ${className}`}
      aria-label={label}
      spellCheck={false}
      autoComplete="off"
      value={typed ?? value}
      data-uncommitted={typed === undefined ? undefined : ''}
      onChange={(event) => setTyped(event.target.value)}
      onBlur={commit}
      onKeyDown={handleKey}
      {...rest}
    />
  );
}

/** For a dialog's Escape: while a field holds typed text, Escape takes that back and closes nothing. */
export function keepEscape(event: Event): void {
  if ((event.target as Element).matches('[data-uncommitted]')) event.preventDefault();
}

export interface NumberInputProps {
  label: string;
  value: number | null;
  limits: Range;
  /** What an arrow key adds. */
  step?: number;
  /** What a typed number is rounded to, if that is finer. */
  grain?: number;
  width?: number;
  onChange: (value: number) => void;
  /** Lets the field be emptied, which means no limit. */
  onClear?: () => void;
}

export function NumberInput({
  label,
  value,
  limits,
  step = 1,
  grain = step,
  width,
  onChange,
  onClear,
}: NumberInputProps): ReactNode {
  const change = (wanted: number): void =>
    onChange(clamp(+(Math.round(wanted / grain) * grain).toFixed(6), ...limits));
  const commit = (text: string): void => {
    const typed = Number(text.replace(',', '.'));
    if (text.trim() === '') onClear?.();
    // 0 often means never or off, so only a typed 0 gives it.
    else if (Number.isFinite(typed)) change(Math.sign(typed) * Math.max(Math.abs(typed), grain));
  };
  const nudge = (event: KeyboardEvent): void => {
    const direction = event.key === 'ArrowUp' ? 1 : event.key === 'ArrowDown' ? -1 : 0;
    if (direction === 0 || value === null) return;
    event.preventDefault();
    change(value + direction * step * (event.shiftKey ? 10 : 1));
  };
  return (
    <TextInput
      className="number"
      inputMode="decimal"
      style={{ minWidth: width }}
      label={label}
      value={String(value ?? '')}
      placeholder={onClear && '∞'}
      onCommit={commit}
      onKeyDown={nudge}
      onFocus={(event) => event.target.select()}
    />
  );
}

/** @jsxImportSource preact */
import type { JSX } from 'preact';

interface Props {
  label: string;
  min: number;
  max: number;
  step?: number;
  value: number;
  /** The value in words. */
  text?: string;
  onInput(value: number): void;
}

export function Slider({ label, text, onInput, ...range }: Props): JSX.Element {
  return (
    <label class="field">
      {label} <b aria-hidden="true">{text ?? range.value}</b>
      <input
        type="range"
        {...range}
        aria-valuetext={text}
        onInput={(event) => onInput(event.currentTarget.valueAsNumber)}
      />
    </label>
  );
}

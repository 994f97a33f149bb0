import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../../web/shell/icon';
import { moveAt } from './run';

const STEP_MS = 600;

interface Props {
  step: number;
  last: number;
  onStep(step: number): void;
}

/** Steps, plays and scrubs. */
export function Transport({ step, last, onStep }: Props): JSX.Element {
  const [isPlaying, setPlaying] = useState(false);
  useEffect(() => {
    if (!isPlaying) return;
    if (step >= last) return setPlaying(false);
    const timer = setTimeout(() => onStep(step + 1), STEP_MS);
    return () => clearTimeout(timer);
  }, [isPlaying, step, last]);

  function goTo(to: number): void {
    setPlaying(false);
    onStep(Math.max(0, Math.min(last, to)));
  }
  function toggle(): void {
    if (!isPlaying) onStep(step >= last ? 0 : step + 1);
    setPlaying(!isPlaying);
  }
  const jump = (icon: 'rewind' | 'back' | 'forward', label: string, to: number): JSX.Element => (
    <button class="button square" aria-label={label} title={label} onClick={() => goTo(to)}>
      <Icon name={icon} />
    </button>
  );

  return (
    <div class="transport">
      <button class="button primary" onClick={toggle}>
        <Icon name={isPlaying ? 'pause' : 'play'} /> {isPlaying ? 'Pause' : 'Play'}
      </button>
      {jump('rewind', 'Back to the start', 0)}
      {jump('back', 'Step back', step - 1)}
      {jump('forward', 'Step forward', step + 1)}
      <input
        type="range"
        aria-label="Step"
        aria-valuetext={`${step} of ${last}: ${moveAt(step)}`}
        min={0}
        max={last}
        value={step}
        onInput={(event) => goTo(event.currentTarget.valueAsNumber)}
      />
      <small>
        {step} / {last}
      </small>
    </div>
  );
}

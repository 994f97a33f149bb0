import type { JSX } from 'preact';
import { Icon } from '../../web/shell/icon';
import { moveAt } from './run';
import type { Experiment } from './use-experiment';

/** Steps, plays and scrubs. */
export function Transport({ step, last, isPlaying, goTo, play }: Experiment): JSX.Element {
  const jump = (icon: 'rewind' | 'back' | 'forward', label: string, to: number): JSX.Element => (
    <button class="button square" aria-label={label} title={label} onClick={() => goTo(to)}>
      <Icon name={icon} />
    </button>
  );

  return (
    <div class="transport">
      <button class="button primary" onClick={() => (isPlaying ? goTo(step) : play())}>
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

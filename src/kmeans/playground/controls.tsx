import type { ComponentChildren, JSX } from 'preact';
import { shapes } from '../../../datasets/shapes';
import { DATA, RANGES, STARTS, type Setup } from './setup';
import { Slider } from './slider';

interface Props {
  setup: Setup;
  onChange(change: Partial<Setup>): void;
  /** The tools for a drawing. */
  children: ComponentChildren;
}

export function Controls({ setup, onChange, children }: Props): JSX.Element {
  const isByHand = (name: string): boolean => name === 'start' && setup.centroids.length > 0;
  const select = (name: 'data' | 'start', label: string, options: object): JSX.Element => (
    <label class="field">
      {label}
      <select
        value={isByHand(name) ? '' : setup[name]}
        onChange={(event) => onChange({ [name]: event.currentTarget.value })}
      >
        {Object.entries(options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
        {isByHand(name) && (
          <option value="" disabled>
            Placed by hand
          </option>
        )}
      </select>
    </label>
  );
  const slider = (name: keyof typeof RANGES, label: string): JSX.Element => (
    <Slider
      {...RANGES[name]}
      label={label}
      value={setup[name]}
      onInput={(value) => onChange({ [name]: value })}
    />
  );
  const tick = (name: 'scaled' | 'outlier', label: string): JSX.Element => (
    <label class="tick">
      <input
        type="checkbox"
        checked={setup[name]}
        onChange={() => onChange({ [name]: !setup[name] })}
      />
      {label}
    </label>
  );

  const isGenerated = setup.data in shapes;
  const hasGroups = isGenerated && setup.data !== 'noise';
  return (
    <div class="controls">
      <section class="card">
        <h2>The points</h2>
        {select('data', 'Data', DATA)}
        {isGenerated && slider('count', 'Points')}
        {hasGroups && slider('groups', 'Groups')}
        {hasGroups && slider('spread', 'Spread')}
        {setup.data === 'drawn' ? (
          children
        ) : (
          <div>
            {tick('scaled', 'Scale the columns')}
            {tick('outlier', 'Add an outlier')}
          </div>
        )}
      </section>
      <section class="card">
        <h2>The centroids</h2>
        {select('start', 'Start', STARTS)}
        <button
          class="button"
          onClick={() => onChange({ seed: (setup.seed % RANGES.seed.max) + 1 })}
        >
          Another start
        </button>
      </section>
    </div>
  );
}

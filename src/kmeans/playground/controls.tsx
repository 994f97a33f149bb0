import type { JSX } from 'preact';
import { shapes } from '../../../datasets/shapes';
import { addClump, clearDrawn } from './drawn';
import { DATA, RANGES, STARTS, type Setup } from './setup';

interface Props {
  setup: Setup;
  onChange(change: Partial<Setup>): void;
}

export function Controls({ setup, onChange }: Props): JSX.Element {
  const select = (name: 'data' | 'start', label: string, options: object): JSX.Element => (
    <label class="field">
      {label}
      <select
        value={setup[name]}
        onChange={(event) => onChange({ [name]: event.currentTarget.value })}
      >
        {Object.entries(options).map(([value, text]) => (
          <option key={value} value={value}>
            {text}
          </option>
        ))}
      </select>
    </label>
  );
  const slider = (name: keyof typeof RANGES, label: string): JSX.Element => (
    <label class="field">
      {label} <b aria-hidden="true">{setup[name]}</b>
      <input
        type="range"
        {...RANGES[name]}
        value={setup[name]}
        onInput={(event) => onChange({ [name]: event.currentTarget.valueAsNumber })}
      />
    </label>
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
          <p class="actions">
            <button class="button" onClick={addClump}>
              Add a clump
            </button>
            <button class="button quiet" onClick={clearDrawn}>
              Clear
            </button>
          </p>
        ) : (
          <div>
            {tick('scaled', 'Scale the columns')}
            {tick('outlier', 'Add an outlier')}
          </div>
        )}
      </section>
      <section class="card">
        <h2>The centroids</h2>
        {slider('k', 'Clusters, k')}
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

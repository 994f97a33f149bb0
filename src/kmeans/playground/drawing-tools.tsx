import type { JSX } from 'preact';
import { Switch } from '../../web/shell/parts';
import { PENS, type Drawing } from './use-drawing';

const COORDINATE = { step: 'any', min: -1e6, max: 1e6, required: true };

export function DrawingTools({ pen, setPen, add, addClump, clear, undo }: Drawing): JSX.Element {
  function submit(event: SubmitEvent): void {
    event.preventDefault();
    add([[...new FormData(event.currentTarget as HTMLFormElement).values()].map(Number)]);
  }
  return (
    <>
      <Switch
        class="segments"
        label="What a press on the plane draws"
        options={Object.entries(PENS) as [Drawing['pen'], string][]}
        value={pen}
        onChange={setPen}
      />
      <form class="place" onSubmit={submit}>
        {['x', 'y'].map((name) => (
          <label key={name} class="field">
            {name} <input type="number" name={name} {...COORDINATE} />
          </label>
        ))}
        <button class="button">Add</button>
      </form>
      <p class="actions">
        <button class="button" onClick={addClump}>
          Add a clump
        </button>
        <button class="button" aria-disabled={!undo} onClick={undo}>
          Undo
        </button>
        <button class="button quiet" onClick={clear}>
          Clear
        </button>
      </p>
    </>
  );
}

/** @jsxImportSource preact */
import { useSignal } from '@preact/signals';
import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import { rounded } from '../../../assignment/points';
import { COMMENT_KEYS } from './keys';
import { saveItem } from './saving';
import {
  change,
  draft,
  entry,
  pointsIn,
  question,
  sheet,
  toggleComment,
  toggleItem,
} from './state';

function Rubric(): VNode {
  return (
    <ul class="choices" aria-label="Rubric">
      {sheet.value.rubric.map((item, i) => (
        <li key={item.comment}>
          <label>
            <input
              type="checkbox"
              checked={draft.value!.items.includes(item)}
              onChange={() => toggleItem(item)}
            />
            {i < 9 && <kbd>{i + 1}</kbd>}
            <span>{item.comment}</span>
            <b>{item.points}</b>
          </label>
        </li>
      ))}
    </ul>
  );
}

/** Without an item, it adds one. */
function ItemForm({ comment, points }: { comment?: string; points?: number }): VNode {
  const { id, points: most } = question.value;
  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    const form = event.currentTarget as HTMLFormElement;
    const field = (name: string): string => new FormData(form).get(name) as string;
    const item = { comment: comment ?? field('comment'), points: Number(field('points')) };
    if ((await saveItem({ question: id, ...item })) && !comment) form.reset();
  }
  return (
    <form onSubmit={submit}>
      {comment ? (
        <span>{comment}</span>
      ) : (
        <input name="comment" aria-label="New item" placeholder="New item" required />
      )}
      <input
        name="points"
        type="number"
        step="0.01"
        min={-most}
        max={most}
        required
        defaultValue={points}
        aria-label={`Points of: ${comment ?? 'new item'}`}
      />
      <button>{comment ? 'Set' : 'Add'}</button>
    </form>
  );
}

function Points(): VNode {
  const { points: most } = question.value;
  /** What is being typed, which may be no number yet. */
  const text = useSignal<string>();
  /** The mark to go back to, so that "45" does not leave a 4 behind. */
  const start = useRef<number | undefined>(undefined);
  function type(input: HTMLInputElement): void {
    text.value = input.value;
    const typed = input.value.trim() ? rounded(Number(input.value.replace(',', '.'))) : undefined;
    const isValid = typed === undefined || (typed >= 0 && typed <= most);
    input.setCustomValidity(isValid ? '' : `Give a number from 0 to ${most}.`);
    input.reportValidity();
    change({ typed: isValid ? typed : start.current });
  }
  return (
    <label class="points">
      <kbd>p</kbd> Points
      <input
        id="points"
        inputMode="decimal"
        autocomplete="off"
        value={text.value ?? pointsIn(draft.value!) ?? ''}
        onFocus={({ currentTarget }) => {
          start.current = draft.value!.typed;
          currentTarget.select();
        }}
        onInput={({ currentTarget }) => type(currentTarget)}
        onBlur={({ currentTarget }) => {
          text.value = undefined;
          currentTarget.setCustomValidity('');
        }}
      />
      of {most}
    </label>
  );
}

function Comments(): VNode {
  /** The file keeps no space at the end, but the next word needs it. */
  const text = useSignal<string>();
  const { comment } = draft.value!;
  return (
    <>
      <label for="comment">
        <kbd>c</kbd> Comment for the student
      </label>
      <textarea
        id="comment"
        rows={2}
        maxLength={10_000}
        value={text.value ?? comment}
        onInput={({ currentTarget }) => change({ comment: (text.value = currentTarget.value) })}
        onBlur={() => (text.value = undefined)}
      />
      <ul class="choices comments" aria-label="Comments to use again">
        {sheet.value.comments.map((each, i) => (
          <li key={each}>
            <label>
              <input
                type="checkbox"
                checked={comment.split('\n').includes(each)}
                onChange={() => toggleComment(each)}
              />
              {COMMENT_KEYS[i] && <kbd>{COMMENT_KEYS[i]}</kbd>}
              <span>{each}</span>
            </label>
          </li>
        ))}
      </ul>
    </>
  );
}

function OtherMarks(): VNode {
  const { state, others } = entry.value!;
  return (
    <>
      {state === 'disputed' && (
        <p class="advice">The marks on this answer disagree. It has no score until they agree.</p>
      )}
      {state === 'changed' && (
        <p class="advice">
          This answer has changed since it was marked.{' '}
          {pointsIn(draft.value!) !== undefined && (
            <button onClick={() => change({})}>Keep my mark</button>
          )}
        </p>
      )}
      {others.map(({ file, points, comment }, i) => (
        <p class="muted" key={i}>
          {file} gives {points ?? 'no points'}
          {comment && `: ${comment}`}
        </p>
      ))}
    </>
  );
}

export const Marking = (): VNode => (
  <>
    <OtherMarks />
    <Rubric />
    <Points />
    <Comments />
    <details>
      <summary>Change the rubric</summary>
      <p class="muted">An item’s points change for everyone who was given it.</p>
      {sheet.value.rubric.map((item) => (
        <ItemForm key={`${item.comment} ${item.points}`} {...item} />
      ))}
      <ItemForm />
    </details>
  </>
);

import type { JSX } from 'preact';
import { crashedLastTime } from '../grader/client';
import { keepFocus } from './parts';

/** Stands where results would, while `crashedLastTime` holds the student's code back. */
export function Held(): JSX.Element {
  return (
    <p class="advice held">
      The page closed while your code was running, perhaps because an array grew without end. Look
      at your loops first.
      <button
        class="button"
        onClick={(event) => (keepFocus(event), (crashedLastTime.value = false))}
      >
        Run my code again
      </button>
    </p>
  );
}

import type { JSX } from 'preact';
import { notice, store } from '../storage/saved';

const SAVE_PROBLEMS = {
  refused: 'This browser’s storage is full or switched off.',
  newer: 'A newer version of this site has saved work here, and only that version may change it.',
};

// Whoever moves on has seen it.
addEventListener('hashchange', () => (notice.value = undefined));

function dismiss(): void {
  notice.value = undefined;
  document.querySelector('main')!.focus({ preventScroll: true });
}

export function Banners(): JSX.Element {
  const problem = store.problem.value;
  return (
    <div class="banners" role="alert">
      {problem && (
        <p class="banner bad">
          <span>
            <strong>Your changes are not being saved.</strong> {SAVE_PROBLEMS[problem]}{' '}
            <a href="#/work">Download your work</a> before you close or reload this page.
          </span>
        </p>
      )}
      {notice.value && (notice.value.holds?.() ?? true) && (
        <p class="banner">
          <span>{notice.value.text}</span>
          <button class="button quiet" onClick={dismiss}>
            Dismiss
          </button>
        </p>
      )}
    </div>
  );
}

import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Lesson } from '../../course/course';
import { firstProblem, type LessonReport } from '../../grading/report';
import type { SiteLesson } from '../content';
import { keepFocus, Loaded, Prose } from '../shell/parts';
import { fetchAsset } from '../site';
import { recall, remember } from '../storage/saved';
import { standingOf } from '../storage/standing';

/** The function in hand comes unfolded. */
export function Hints({
  lesson,
  all,
  report,
}: {
  lesson: SiteLesson;
  all: Lesson['hints'];
  report?: LessonReport;
}): JSX.Element {
  const problem = report && firstProblem(report);
  const inHand = problem?.followsFrom ?? problem?.function;
  return (
    <div class="verdicts">
      {Object.entries(all).map(([name, hints]) => {
        const key = `hints/${lesson.id}/${name}`;
        const seen = recall<number>(key) ?? 0;
        const isLast = seen >= hints.length;
        return (
          <details key={name} class="function" open={name === inHand}>
            <summary class="line">
              <code class="title">{name}</code>
              <small>
                {seen} of {hints.length} seen
              </small>
            </summary>
            <div class="hints">
              <ol aria-live="polite">
                {hints.slice(0, seen).map((hint) => (
                  <li key={hint}>
                    <Prose text={hint} />
                  </li>
                ))}
              </ol>
              <button
                class="button"
                aria-disabled={isLast}
                onClick={() => isLast || remember(key, seen + 1)}
              >
                {isLast ? 'No more hints' : seen === 0 ? 'Show a hint' : 'Show the next hint'}
              </button>
            </div>
          </details>
        );
      })}
    </div>
  );
}

export function Solution({ lesson }: { lesson: SiteLesson }): JSX.Element {
  const { finished } = standingOf(lesson);
  const [insists, setInsists] = useState(finished);
  if (!insists && !finished) {
    return (
      <p class="missing held">
        You have not finished this lesson. You will learn more from a hint than from the answer.
        <button class="button" onClick={(event) => (keepFocus(event), setInsists(true))}>
          Show the solution anyway
        </button>
      </p>
    );
  }
  return (
    <Loaded load={async () => (await fetchAsset(`solutions/${lesson.id}.txt`)).text()}>
      {(text) => <pre class="card output">{text}</pre>}
    </Loaded>
  );
}

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { hiddenText } from '../../assignment/hidden';
import { firstProblem, hasPassed, isFinished, type CheckReport } from '../../grading/report';
import { drawingHtml } from '../../report/lesson';
import { verdictsHtml } from '../../report/verdicts';
import type { SiteLesson } from '../content';
import { crashedLastTime } from '../grader/client';
import { Charted } from '../shell/charted';
import { Held } from '../shell/held';
import { Icon } from '../shell/icon';
import { Prose } from '../shell/parts';
import { lessonLink } from '../shell/route';
import { shownLessons, standingOf, worthHere } from '../storage/standing';
import { focusEditor } from './editor';
import type { Checked } from './use-check';

/** Pixels, enough for the name of the function. */
const ROOM_ABOVE = 100;

interface Props {
  lesson: SiteLesson;
  checked: Checked;
}

export function Status({ lesson, checked: { report, isFresh } }: Props): JSX.Element {
  const worth = worthHere(lesson.assigned);
  const passed = report?.checks.filter(hasPassed).length;
  const shown = isFresh ? report : undefined;
  return (
    <p
      class={`status ${shown && isFinished(shown) ? 'right' : ''}`}
      role="status"
      aria-busy={!isFresh}
    >
      {shown ? `${passed} of ${shown.checks.length} pass` : report && 'Checking…'}
      {shown && worth > 0 && <span>{` · ${standingOf(lesson).score} / ${worth} points`}</span>}
    </p>
  );
}

/** Code that is half typed fails every check in the same words, which need be said only once. */
function Unreadable({ check, file }: { check: CheckReport; file: string }): JSX.Element {
  const { message, place } = check;
  return (
    <p class="advice held">
      <Prose text={message} />
      {place?.file === file && (
        <button class="button" onClick={() => focusEditor(place.line)}>
          Go to line {place.line}
        </button>
      )}
    </p>
  );
}

/** `file` is the one in the editor. */
export function Results(props: Props & { file: string; hasTypeAdvice: boolean }): JSX.Element {
  const { lesson, checked, file, hasTypeAdvice } = props;
  const { report, drawings, failure, isFresh } = checked;
  // Another problem has come first, and may lie below what shows of the panel.
  useLayoutEffect(() => {
    const panel = document.querySelector<HTMLElement>('.feedback')!;
    const line = panel.querySelector<HTMLElement>('.function[open] details[open]');
    panel.scrollTop = line && !hasTypeAdvice ? line.offsetTop - ROOM_ABOVE : 0;
  }, [report && firstProblem(report)?.id, hasTypeAdvice]);

  if (crashedLastTime.value) return <Held />;
  if (failure) return <p class="advice">{failure}</p>;
  if (!report) return <p class="loading">Starting the grader…</p>;
  const [first] = report.checks;
  const isUnreadable =
    first &&
    report.checks.every(
      (check) =>
        check.status === 'error' && !check.counterexample && check.message === first.message,
    );
  if (isUnreadable && !report.logs?.length) return <Unreadable check={first} file={file} />;
  const shown = shownLessons();
  const next = shown[shown.indexOf(lesson) + 1];
  return (
    <>
      {isFinished(report) && (
        <p class="done">
          <strong>{isFresh ? 'Lesson finished.' : 'Checking your change…'}</strong>
          <a class="button" href={next ? lessonLink(next) : '#/work'}>
            {next ? `Next: ${next.title}` : 'Download your work'} <Icon name="forward" />
          </a>
        </p>
      )}
      <Charted
        from={[report, drawings]}
        build={(canvasFor) =>
          verdictsHtml(report, ({ id }) =>
            drawings
              .filter(({ check }) => check === id)
              .map((each) => drawingHtml(each, canvasFor)),
          )
        }
      />
      {lesson.assigned.hiddenWorth && <p class="missing">{hiddenText([lesson.assigned])}</p>}
      {report.checks.every(({ status }) => status === 'todo') && (
        <p class="missing first-step">
          Replace the first <code>TODO</code> in the editor. Verdicts and pictures of your results
          appear here as you type.
        </p>
      )}
      {drawings
        .filter(({ check }) => !check)
        .map((drawing) => (
          <Charted
            key={drawing.id}
            from={[drawing]}
            build={(canvasFor) => drawingHtml(drawing, canvasFor)}
          />
        ))}
    </>
  );
}

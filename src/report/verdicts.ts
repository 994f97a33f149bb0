import {
  firstProblem,
  hasPassed,
  isOnHold,
  total,
  type CheckReport,
  type Counterexample,
  type LessonReport,
  type Scored,
  type Status,
} from '../grading/report';
import { html, prose, type Content, type Html } from './html';
import { labelsOf } from './labels';

/** Gives the picture of a check's counterexample, if it has one. */
export type PictureOf = (check: CheckReport) => Content;

const MARKS: Record<Status | 'held', [symbol: string, meaning: string]> = {
  passed: ['✓', 'passed'],
  failed: ['✗', 'failed'],
  error: ['✗', 'error'],
  timeout: ['✗', 'out of time'],
  todo: ['○', 'not written yet'],
  held: ['○', 'on hold'],
};

export function markHtml(status: keyof typeof MARKS): Html {
  const [symbol, meaning] = MARKS[status];
  return html`<span class="mark ${status}" role="img" aria-label="${meaning}">${symbol}</span>`;
}

export function scoreHtml({ score, maxScore }: Scored): Content {
  return maxScore > 0 && html`<span class="score">${score} / ${maxScore}</span>`;
}

/** Long text scrolls, and so must be within reach of the keyboard. */
function codeHtml(text: string): Html {
  return html`<pre ${text.length > 300 || text.includes('\n') ? html`tabindex="0"` : ''}>
${text}</pre>`;
}

function counterexampleHtml({ call, expected, actual }: Counterexample, labels: string[]): Html {
  const rows = Object.entries({ call, [labels[0]]: expected, [labels[1]]: actual });
  return html`<dl class="counterexample">
    ${rows.map(
      ([name, text]) =>
        html`<dt>${name}</dt>
          <dd>${codeHtml(text)}</dd>`,
    )}
  </dl>`;
}

function logsHtml(caption: string, logs: readonly string[] = []): Content {
  return logs.length > 0 && html`<div class="logs">${caption}${codeHtml(logs.join('\n'))}</div>`;
}

function adviceHtml({ mistake, symptom, followsFrom }: CheckReport): Content {
  if (followsFrom) {
    return html`<p class="advice">
      This may follow from <code>${followsFrom}</code>. Fix that first.
    </p>`;
  }
  if (!mistake) return symptom && html`<p class="advice">${prose(symptom)}</p>`;
  return html`<p class="advice">
    ${prose(mistake.explanation)} <strong>${prose(mistake.question)}</strong>
  </p>`;
}

const lineHtml = (check: CheckReport): Html =>
  html`${markHtml(isOnHold(check) ? 'held' : check.status)}
    <span class="title"
      >${prose(check.title)} ${isOnHold(check) && html`<small>on hold</small>`}</span
    >
    ${scoreHtml(check)}`;

function checkHtml(check: CheckReport, isOpen: boolean, pictureOf: PictureOf): Html {
  if (hasPassed(check)) return html`<li><div class="line">${lineHtml(check)}</div></li>`;
  return html`<li>
    <details ${isOpen && 'open'}>
      <summary class="line">${lineHtml(check)}</summary>
      <div class="failure">
        <p>${prose(check.message)}</p>
        ${check.counterexample && counterexampleHtml(check.counterexample, labelsOf(check))}
        ${adviceHtml(check)}
        ${check.whereNote && html`<p class="advice where">${prose(check.whereNote)}</p>`}
        ${logsHtml('That call printed:', check.logs)} ${pictureOf(check)}
      </div>
    </details>
  </li>`;
}

/** One function: folded when there is nothing to fix in it, else with its first failure open. */
function functionHtml(lesson: LessonReport, name: string, pictureOf: PictureOf): Html {
  const checks = lesson.checks.filter((check) => check.function === name);
  const problem = firstProblem({ ...lesson, checks });
  const status = problem?.status ?? 'passed';
  const sum = total(checks);
  // A file that does not load fails every function in the same words.
  const isRepeat =
    !problem?.counterexample &&
    problem !== firstProblem(lesson) &&
    problem?.message === firstProblem(lesson)?.message;
  const hasFault = problem && status !== 'todo' && !problem.followsFrom && !isRepeat;
  const printed = problem && status !== 'todo' ? undefined : checks[0].logs;
  const isOpen = hasFault || printed !== undefined;
  const remarks = [
    sum.maxScore === 0 && 'stepping stone',
    status === 'todo' && 'not written yet',
    problem?.followsFrom && `waits for ${problem.followsFrom} to be right`,
  ].filter(Boolean);
  return html`<details class="function" ${isOpen && 'open'}>
    <summary class="line">
      ${markHtml(status)}
      <span class="title"><code>${name}</code> <small>${remarks.join(', ')}</small></span>
      ${scoreHtml(sum)}
    </summary>
    <ul>
      ${!problem && printed && html`<li class="failure">${logsHtml('One call printed:', printed)}</li>`}
      ${checks.map((check) => checkHtml(check, check === problem, pictureOf))}
    </ul>
  </details>`;
}

/** The verdicts of a lesson, function by function. */
export function verdictsHtml(lesson: LessonReport, pictureOf: PictureOf = () => undefined): Html {
  const names = new Set(lesson.checks.map((check) => check.function));
  return html`${lesson.note && html`<p class="advice">${prose(lesson.note)}</p>`}
    ${logsHtml(`${lesson.id}.ts printed while it loaded:`, lesson.logs)}
    <div class="verdicts">${[...names].map((name) => functionHtml(lesson, name, pictureOf))}</div>`;
}

import { lessonOf, type Course } from '../../course/course';
// The parts of the class page that tell what to teach again.
import { counted } from '../../figures/format';
import type { BarPlot } from '../../figures/plot';
import { html, prose, type Content, type Html } from '../../report/html';
import type { Student } from '../lists/student';
import { markingPath } from '../publish/outputs';
import {
  commonestMistakes,
  type CheckTally,
  type MistakeTally,
  type Tally,
} from '../publish/tally';

const BINS = 10;
const MISTAKES_SHOWN = 10;

export const studentLink = ({ id, name }: Pick<Student, 'id' | 'name'>, anchor = ''): Html =>
  html`<a href="${markingPath(id)}${anchor}" title="${id}"><bdi>${name}</bdi></a>`;

export function distribution(scores: readonly number[], total: number): BarPlot {
  const values = Array.from({ length: BINS }, () => 0);
  for (const score of scores)
    values[Math.min(BINS - 1, Math.floor((BINS * score) / total + 1e-9))]++;
  return {
    kind: 'bars',
    title: 'Scores',
    x: 'percent of the total',
    y: 'students',
    categories: values.map((_, i) => `${(100 * i) / BINS}+`),
    series: [{ name: 'students', values }],
  };
}

const barHtml = (share: number, text: string): Html =>
  html`<span class="bar"><span style="width: ${Math.round(100 * share)}%"></span></span>
    <span class="score count">${text}</span>`;

function mistakeHtml(mistake: MistakeTally, graded: number): Html {
  const { name, function: fn, lesson, explanation, question, students } = mistake;
  const links = [...students].map((each, i) => [i > 0 && ', ', studentLink(each, `#${lesson}`)]);
  return html`<details class="function">
    <summary class="line">
      <span class="title"><code>${fn}</code>: ${prose(name)}</span>
      ${barHtml(students.size / graded, String(students.size))}
    </summary>
    <div class="more">
      <p class="advice">${prose(explanation)} <strong>${prose(question)}</strong></p>
      <p>${links}</p>
    </div>
  </details>`;
}

export function mistakesHtml(tally: Tally): Html {
  const all = commonestMistakes(tally).map((mistake) => mistakeHtml(mistake, tally.graded));
  const rest = all.splice(MISTAKES_SHOWN);
  return html`<section id="mistakes">
    <h2>Commonest mistakes <small>how many students made each, and who</small></h2>
    ${all.length > 0 ? html`<div class="verdicts">${all}</div>` : html`<p>No known mistake was found.</p>`}
    ${
      rest.length > 0 &&
      html`<details class="rest">
        <summary>${counted(rest.length, 'rarer mistake')}</summary>
        <div class="verdicts">${rest}</div>
      </details>`
    }
  </section>`;
}

export function passRatesHtml(course: Course, { checks, graded }: Tally): Content {
  const rate = (share: number): Html => barHtml(share, `${Math.floor(100 * share + 1e-9)}%`);
  const checkHtml = ({ function: fn, title, name, isVoid, passed }: CheckTally): Html =>
    html`<li class="line">
      <span class="title"
        ><code>${fn}</code>: ${prose(title)} <small>${name}${isVoid && ', voided'}</small></span
      >
      ${rate(passed / graded)}
    </li>`;
  const lessons = [...new Set([...checks.values()].map(({ lesson }) => lesson))].map((id) => {
    const own = [...checks.values()].filter(({ lesson }) => lesson === id);
    const passes = own.reduce((sum, { passed }) => sum + passed, 0);
    return html`<details class="function">
      <summary class="line">
        <span class="title">${lessonOf(course, id).number}. ${lessonOf(course, id).title}</span>
        ${rate(passes / (own.length * graded))}
      </summary>
      <ul>
        ${own.map(checkHtml)}
      </ul>
    </details>`;
  });
  return (
    graded > 0 &&
    html`<section id="checks">
      <h2>Pass rate by check <small>of the ${graded} whose code was graded</small></h2>
      <div class="verdicts">${lessons}</div>
    </section>`
  );
}

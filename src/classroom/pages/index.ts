import { fullMarks, type Config } from '../../assignment/config';
import { columnOf, rounded, sumOf } from '../../assignment/points';
import type { Course } from '../../course/course';
import { counted } from '../../figures/format';
import { html, type Content, type Html } from '../../report/html';
import type { Change } from '../publish/history';
import { feedbackPath, markingPath, OUTPUTS } from '../publish/outputs';
import type { Published } from '../publish/published';
import { needsALook, type Row } from '../publish/row';
import type { Tally } from '../publish/tally';
import { classPage, listHtml, tableHtml, type Canvas } from './parts';
import { distribution, mistakesHtml, passRatesHtml, studentLink } from './teaching';

function median(values: readonly number[]): number {
  const sorted = values.toSorted((a, b) => a - b);
  return (sorted[(sorted.length - 1) >> 1] + sorted[sorted.length >> 1]) / 2;
}

function overviewHtml({ classroom, rows, files }: Published, canvas: Canvas): Html {
  const scores = rows.flatMap(({ score }) => score ?? []);
  const figures = {
    'With a score': scores.length,
    ...(classroom.config.questions && {
      Unmarked: rows.filter(({ status }) => status === 'unmarked').length,
    }),
    'Need a look': rows.filter(needsALook).length,
    Median: scores.length > 0 ? rounded(median(scores)) : '–',
    Mean: scores.length > 0 ? rounded(sumOf(scores) / scores.length) : '–',
  };
  const offered = [...files, [OUTPUTS.results, 'every verdict, as data']].map(
    ([name, purpose]) => html`<a href="${name}">${name}</a> <small>${purpose}</small>`,
  );
  return html`<section class="overview">
    <div>
      <dl class="figures">
        ${Object.entries(figures).map(
          ([name, value]) =>
            html`<div>
              <dt>${name}</dt>
              <dd>${value}</dd>
            </div>`,
        )}
      </dl>
      ${listHtml(offered)}
    </div>
    <div class="panel">${canvas(distribution(scores, fullMarks(classroom.config)))}</div>
  </section>`;
}

function looksHtml(rows: readonly Row[]): Content {
  const looks = rows.filter(needsALook).map(
    ({ student, score, problems }) =>
      html`<th scope="row">
          ${studentLink(student)}
          ${student.id !== student.name && html`<small>${student.id}</small>`}
        </th>
        <td class="number">${score ?? 'none'}</td>
        <td class="wraps">${listHtml(problems)}</td>`,
  );
  const head = html`<th>Student</th>
    <th class="number">Score</th>
    <th>Why</th>`;
  return (
    looks.length > 0 &&
    html`<section id="needs-a-look">
      <h2>Needs a look <small>to settle one, add a line to overrides.csv</small></h2>
      ${tableHtml('Needs a look', head, looks)}
    </section>`
  );
}

function changesHtml(changes: readonly Change[]): Content {
  const lines = changes.map(
    ({ name, before, after, why }) =>
      html`<th scope="row"><bdi>${name}</bdi></th>
        ${[before, after, why].map((cell) => html`<td>${cell}</td>`)}`,
  );
  const head = ['Student', 'Before', 'Now', 'Why'].map((name) => html`<th>${name}</th>`);
  return (
    lines.length > 0 &&
    html`<section id="changes">
      <h2>Changed by this run</h2>
      ${tableHtml('Changed grades', head, lines)}
    </section>`
  );
}

function studentsHtml(config: Config, rows: readonly Row[]): Html {
  const column = (name: string): Html => html`<th><button type="button">${name}</button></th>`;
  // prettier-ignore
  const scores = (name: string, most: number): Html =>
    html`<th class="number"><button type="button">${name}<br>of ${most}</button></th>`;
  const shown = columnOf(rows.flatMap(({ score, lessons }) => [score, ...lessons]));
  const marked = columnOf(rows.flatMap(({ questions }) => questions.map(({ points }) => points)));
  const scored = [...config.lessons.keys()].filter((i) => config.lessons[i].worth > 0);
  const head = [
    [
      column('Student'),
      column('Id'),
      scores('Score', fullMarks(config)),
      column('Status'),
      column('Late'),
    ],
    scored.map((i) => scores(config.lessons[i].id, config.lessons[i].worth)),
    config.questions?.map(({ id, points }) => scores(id, points)),
    html`<th>Open</th>`,
  ];
  // prettier-ignore
  const lines = rows.map((row) => [
    html`<th scope="row">${studentLink(row.student)}</th><td>${row.student.id}</td>`,
    html`<td class="number"><strong>${shown(row.score)}</strong></td>`,
    html`<td class="${needsALook(row) && 'attention'}">${row.status}</td>`,
    html`<td>${row.status !== 'missing' && row.lateness.late}</td>`,
    scored.map((i) => html`<td class="number">${shown(row.lessons[i])}</td>`),
    row.questions.map(({ points }) => html`<td class="number">${marked(points)}</td>`),
    html`<td><a href="${markingPath(row.student.id)}#code">code</a> · <a href="${feedbackPath(row.student.id)}">feedback</a></td>`,
  ]);
  return html`<section id="students">
    <h2>Students <small>choose a heading to sort by it</small></h2>
    ${tableHtml('Students', head, lines)}
  </section>`;
}

/** The instructor's page. */
export function indexPage(
  course: Course,
  published: Published,
  tally: Tally,
  similarity: Content,
): string {
  const { classroom, rows, notices, changes } = published;
  const { config, layout, kit, seed } = classroom;
  const header = html`<header>
    <h1>${config.title}</h1>
    <p class="muted">
      ${counted(rows.length, 'student')} from ${layout}, graded out of ${fullMarks(config)} with
      kmeans-kit ${kit.version} and seed ${seed}.
    </p>
  </header>`;
  const sections = [
    { id: 'changes', name: 'Changes', content: changesHtml(changes) },
    { id: 'needs-a-look', name: 'Needs a look', content: looksHtml(rows) },
    { id: 'mistakes', name: 'Mistakes', content: mistakesHtml(tally) },
    { id: 'checks', name: 'Pass rates', content: passRatesHtml(course, tally) },
    { id: 'similarity', name: 'Similarity', content: similarity },
    { id: 'students', name: 'Students', content: studentsHtml(config, rows) },
  ].filter(({ content }) => content);
  return classPage(
    `${config.title}: the class`,
    (canvas) => [
      header,
      html`<nav class="sections">
        ${sections.map(({ id, name }) => html`<a href="#${id}">${name}</a>`)}
      </nav>`,
      listHtml(notices, 'advice'),
      overviewHtml(published, canvas),
      sections.map(({ content }) => content),
    ],
    '',
  );
}

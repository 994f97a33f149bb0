import type { Marks } from '../../assignment/apply-config';
import { fullMarks, lessonIds, type Config } from '../../assignment/config';
import { showTime } from '../../assignment/times';
import { lessonOf, type Course } from '../../course/course';
// The parts that a student's feedback and the marker's page on them have in common.
import { counted } from '../../figures/format';
import { html, prose, type Content, type Html } from '../../report/html';
import { lessonHtml } from '../../report/lesson';
import { titleOf } from '../lists/student';
import type { Row } from '../publish/row';
import { sha256, type Classroom, type Result } from '../run/records';
import { listHtml, tableHtml, type Canvas } from './parts';
import { pointsText, questionAnchor } from './questions';

function subtitleOf({ title, timeZone }: Config, { student, time, lateness }: Row): string {
  const { due, days, late } = lateness;
  const parts = [
    title,
    student.group?.name,
    time && `handed in ${showTime(time, timeZone)}`,
    due && `due ${showTime(due, timeZone)}${timeZone ? ` (${timeZone})` : ''}`,
    late === 'yes' && (days ? `late by ${counted(days, 'day')}` : 'late'),
  ];
  return parts.filter(Boolean).join(' · ');
}

export function headerHtml(config: Config, row: Row): Html {
  const { student, score, status, override } = row;
  const unscored = status === 'excused' ? 'Excused' : 'No score yet';
  return html`<header>
    <h1 class="line">
      <span class="title"><bdi>${titleOf(student)}</bdi></span>
      <span class="grade"
        >${score === undefined ? unscored : `${score} / ${fullMarks(config)}`}</span
      >
    </h1>
    <p class="muted">${subtitleOf(config, row)}</p>
    ${
      override &&
      html`<p class="advice">
        <strong
          >${status === 'excused' ? 'Excused' : `Score set to ${score}`} by
          ${override.marker || 'the marker'}</strong
        >
        ${override.reason}
      </p>`
    }
  </header>`;
}

export function scoresHtml(
  course: Course,
  config: Config,
  { lessons }: Marks,
  { questions, penalty, lateness, score, override }: Row,
): Html {
  const isScaled = lessons.some((lesson) => lesson.maxScore !== lesson.report.maxScore);
  const line = (name: Content, points: string, marks: string): Html =>
    html`<th scope="row">${name}</th>
      ${isScaled && html`<td class="number muted">${points}</td>`}
      <td class="number">${marks}</td>`;
  const lines = lessons
    .filter((lesson) => lesson.maxScore > 0)
    .map(({ id, report, ...lesson }) => {
      const name = `${lessonOf(course, id).number}. ${lessonOf(course, id).title}`;
      const link = report.checks.length > 0 ? html`<a href="#${id}">${name}</a>` : name;
      return line(
        link,
        `${report.score} / ${report.maxScore}`,
        `${lesson.score} / ${lesson.maxScore}`,
      );
    });
  for (const [i, { id, title, points }] of (config.questions ?? []).entries()) {
    const link = html`<a class="long" href="#${questionAnchor(id)}">${title}</a>`;
    lines.push(line(link, '', pointsText(questions[i], points)));
  }
  if (penalty > 0) lines.push(line(`Late penalty, ${lateness.percent}%`, '', `−${penalty}`));
  const head = html`<th>${config.questions ? 'Lesson or question' : 'Lesson'}</th>
    ${isScaled && html`<th class="number">Points from checks</th>`}
    <th class="number">Score</th>`;
  const name = html`<strong>Total</strong>${override && ', as the marker decided'}`;
  const unscored = override ? 'excused' : 'not yet known';
  const sum = line(name, '', score === undefined ? unscored : `${score} / ${fullMarks(config)}`);
  return tableHtml('Scores', head, [...lines, sum]);
}

/** The named mistakes at a glance, since the verdicts lie among pages of figures. */
export function ownMistakesHtml({ lessons }: Marks): Content {
  const links = new Map<string, Html>();
  for (const { id, report } of lessons) {
    for (const { function: fn, mistake } of report.checks) {
      if (!mistake) continue;
      const link = html`<a href="#${id}"><code>${fn}</code></a
        >: ${prose(mistake.name)}`;
      links.set(`${fn}/${mistake.id}`, link);
    }
  }
  return (
    links.size > 0 &&
    html`<section>
      <h2>Likely mistakes</h2>
      ${listHtml([...links.values()])}
    </section>`
  );
}

export function lessonsHtml(
  course: Course,
  marks: Marks,
  drawings: Result['drawings'],
  canvas: Canvas,
): Html[] {
  return marks.lessons.map(({ id, report }) => {
    const shown = new Set(report.checks.map((check) => check.id));
    const own = (drawings?.[id] ?? []).filter(({ check }) => !check || shown.has(check));
    const lesson = lessonHtml({ ...lessonOf(course, id), report, drawings: own }, canvas);
    const standIns = report.standIns.map((name) => `${name}.ts`).join(', ');
    const note = `The figures above come from ${id}.ts, with the reference in place of ${standIns}.`;
    return html`${lesson}${standIns && own.length > 0 && html`<p class="muted">${note}</p>`}`;
  });
}

export function recordHtml(
  { kit, course, seed, config }: Classroom,
  { work, report }: Result,
): Html {
  const named = (report?.lessons ?? []).flatMap(({ id, checks }) =>
    checks.filter(({ hidden }) => config.showHidden || !hidden).map((check) => `${id}/${check.id}`),
  );
  const voided = config.lessons
    .flatMap(({ id, voided }) => voided.map((name) => `${id}/${name}`))
    .filter((name) => named.includes(name));
  const of = course && `, the course ${course.title} (version ${course.version})`;
  const but =
    config.lessons.some(({ hiddenWorth }) => hiddenWorth) && ', apart from the hidden checks';
  const files = Object.entries(work.files).map(
    ([name, text]) =>
      html`<th scope="row"><code>${name}</code></th>
        <td><code>${sha256(text)}</code></td>`,
  );
  return html`<section>
    <h2>How this was graded</h2>
    <p>
      With kmeans-kit ${kit.version} (build ${kit.build})${of} and seed ${seed}. In a folder with
      the files below, this gives the same verdicts${but}:
    </p>
    <pre class="text">npx kmeans-kit check ${lessonIds(config).join(' ')} --seed ${seed}</pre>
    ${voided.length > 0 && html`<p>These checks count for nobody: ${voided.join(', ')}.</p>`}
    ${tableHtml(
      'Files',
      html`<th>File</th>
        <th>SHA-256 of its text in UTF-8</th>`,
      files,
    )}
  </section>`;
}

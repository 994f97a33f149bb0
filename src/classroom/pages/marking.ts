import { ANSWERS_FILE } from '../../assignment/answers';
import { applyConfig } from '../../assignment/apply-config';
import { linesIn } from '../../common/lines';
import type { Course } from '../../course/course';
import type { Work } from '../../intake/find-work';
import { html, type Content, type Html } from '../../report/html';
import { feedbackPath, OUTPUTS } from '../publish/outputs';
import type { Marked } from '../publish/row';
import type { Classroom } from '../run/records';
import { classPage, listHtml } from './parts';
import { questionsHtml } from './questions';
import { documentsHtml, receivedHtml } from './received';
import { headerHtml, lessonsHtml, ownMistakesHtml, recordHtml, scoresHtml } from './student-parts';

function sourceHtml(name: string, text: string): Html {
  const lines = linesIn(text.trimEnd());
  const numbers = lines.map((_, i) => i + 1).join('\n');
  // prettier-ignore
  return html`<details class="function">
    <summary class="line"><span class="title"><code>${name}</code></span></summary>
    <div class="source" tabindex="0"><pre aria-hidden="true">${numbers}</pre><pre>
${lines.join('\n')}</pre></div>
  </details>`;
}

function workHtml({ files, answers, received }: Work): Content {
  const sources = Object.entries(files).map(([name, text]) => sourceHtml(name, text));
  return [
    html`<section id="answers">
      <h2>Answers</h2>
      ${answers === undefined ? html`<p class="muted">There is no ${ANSWERS_FILE}.</p>` : html`<pre class="text">${answers}</pre>`}
      ${documentsHtml(received)}
    </section>`,
    sources.length > 0 &&
      html`<section id="code">
        <h2>Code</h2>
        <div class="verdicts">${sources}</div>
      </section>`,
  ];
}

/** For the marker: the answers, the code, and all the feedback, however little the student sees. */
export function markingPage(course: Course, classroom: Classroom, { row, result }: Marked): string {
  const { config } = classroom;
  const full =
    result?.report && applyConfig({ ...config, feedback: 'full', showHidden: true }, result.report);
  const nav = html`<nav class="line">
    <a class="title" href="../${OUTPUTS.index}">The class</a>
    <a href="../${feedbackPath(row.student.id)}">What the student gets</a>
  </nav>`;
  return classPage(
    `Marking ${row.student.name}`,
    (canvas) => [
      nav,
      headerHtml(config, row),
      listHtml([...row.problems, ...row.remarks], 'advice'),
      full && [scoresHtml(course, config, full, row), ownMistakesHtml(full)],
      questionsHtml(config, row, 'marker'),
      result && [workHtml(result.work), receivedHtml(result.work.received, config.timeZone)],
      full && [lessonsHtml(course, full, result.drawings, canvas), recordHtml(classroom, result)],
    ],
    '../',
  );
}

// The questions that people mark, on a student's feedback page and on the marker's.
import type { Config } from '../../assignment/config';
import { html, type Content } from '../../report/html';
import { MARKS } from '../marks/folder';
import type { QuestionMark } from '../marks/marks';
import type { Row } from '../publish/row';
import { listHtml } from './parts';

export const questionAnchor = (id: string): string => `question-${id}`;

export const pointsText = ({ points }: QuestionMark, most: number): string =>
  points === undefined ? 'not marked yet' : `${points} / ${most}`;

/** Only the marker's page says who gave what. */
export function questionsHtml(
  { questions = [] }: Config,
  row: Row,
  reader: 'student' | 'marker',
): Content {
  const parts = questions.map(({ id, title, points }, i) => {
    const mark = row.questions[i];
    const sources = mark.marks.map(
      (each) => `${each.points} in ${MARKS}/${each.file}, line ${each.line}`,
    );
    return html`<div class="question" id="${questionAnchor(id)}">
      <h3 class="line">
        <span class="title">${title}</span> <span class="score">${pointsText(mark, points)}</span>
      </h3>
      ${mark.comments.map((comment) => html`<p class="comment" dir="auto">${comment}</p>`)}
      ${reader === 'marker' && listHtml(sources, 'plain muted')}
    </div>`;
  });
  return (
    parts.length > 0 &&
    html`<section id="questions">
      <h2>Questions</h2>
      <div class="questions">${parts}</div>
    </section>`
  );
}

import { firstProblem, isFinished, total, type LessonReport, type Status } from '../grading/report';
import { html, type Html } from './html';
import type { LessonView } from './lesson';
import { markHtml, scoreHtml } from './verdicts';

const statusOf = (report: LessonReport): Status =>
  isFinished(report) ? 'passed' : (firstProblem(report)?.status ?? 'todo');

/** The top of a page: its title, the total and, for several lessons, a link to each. */
export function overviewHtml(heading: string, lessons: readonly LessonView[]): Html {
  const links = lessons.map(
    ({ number, title, report }) =>
      html`<li class="line">
        ${markHtml(statusOf(report))} <a class="title" href="#${report.id}">${number}. ${title}</a>
        ${scoreHtml(report)}
      </li>`,
  );
  const sum = total(lessons.map(({ report }) => report));
  return html`<header>
    <h1 class="line">
      <span class="title">${heading}</span> ${lessons.length > 1 && scoreHtml(sum)}
    </h1>
    ${
      lessons.length > 1 &&
      html`<ul class="contents">
        ${links}
      </ul>`
    }
  </header>`;
}

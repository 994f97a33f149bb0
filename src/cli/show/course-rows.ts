import { assigned, assignment } from '../../assignment/assignment';
import type { Lesson } from '../../course/course';
import { total } from '../../grading/report';
import { count } from '../../grading/values/show';
import type { Standing } from '../../report/standing';
import { lessonRow } from '../../report/text/report';
import { spaced, type Row } from '../../report/text/row';

export function summaryOf(standings: readonly Standing[]): string {
  const finished = standings.filter((each) => each.finished).length;
  const earned = total(standings).score;
  const points = assignment ? `${earned} of ${assignment.total} points` : count(earned, 'point');
  return `${finished} of ${assigned.length} lessons, ${points}`;
}

/** Every lesson, with an arrow at one. */
export function courseRows(standings: readonly Standing[], marked: Lesson | undefined): Row[] {
  const rows = assigned.map((lesson, i): Row => {
    const row = lessonRow(lesson, standings[i]);
    const score = standings[i].started || assignment ? row.score : undefined;
    return { ...row, score, lead: (lesson === marked ? '> ' : '  ') + row.lead };
  });
  return spaced(rows, [{ text: `Finished: ${summaryOf(standings)}`, tone: 'heading' }]);
}

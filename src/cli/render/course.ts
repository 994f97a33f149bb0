import { course } from '../../../lessons';
import type { Lesson } from '../../../lessons/lesson';
import { count } from '../../grading/show';
import type { Standing } from '../standing';
import { lessonRow } from './report';
import { spaced, type Row } from './row';

export function summaryOf(standings: readonly Standing[]): string {
  const finished = standings.filter((each) => each.finished).length;
  const points = standings.reduce((sum, { score }) => sum + score, 0);
  return `${finished} of ${course.length} lessons, ${count(points, 'point')}`;
}

/** Every lesson, with an arrow at one. */
export function courseRows(standings: readonly Standing[], marked: Lesson | undefined): Row[] {
  const rows = course.map((lesson, i): Row => {
    const row = lessonRow(lesson, standings[i]);
    const score = standings[i].started ? row.score : undefined;
    return { ...row, score, lead: (lesson === marked ? '> ' : '  ') + row.lead };
  });
  return spaced(rows, [{ text: `Finished: ${summaryOf(standings)}`, tone: 'heading' }]);
}

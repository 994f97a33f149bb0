import { assignment, isExtra, offeredLessons, requiredLessons } from '../../assignment/assignment';
import { hiddenText } from '../../assignment/hidden';
import type { Course, Lesson } from '../../course/course';
import { total } from '../../grading/report';
import { count } from '../../grading/values/show';
import { firstUnfinished, type Standing } from '../../report/standing';
import { lessonRow } from '../../report/text/report';
import { spaced, type Row } from '../../report/text/row';

/** The extra lessons show once the others are finished, or they are begun. `standings` are of all. */
export function shownLessons(
  course: Course,
  standings: readonly Standing[],
): Map<Lesson, Standing> {
  const lessons = offeredLessons(course);
  const isDone =
    firstUnfinished(
      standings.filter((_, i) => !isExtra(lessons[i])),
      true,
    ) < 0;
  const all = lessons.map((lesson, i) => [lesson, standings[i]] as const);
  return new Map(all.filter(([lesson, { started }]) => isDone || started || !isExtra(lesson)));
}

export function summaryOf(course: Course, standings: readonly Standing[]): string {
  const required = standings.slice(0, requiredLessons(course).length);
  const finished = required.filter((each) => each.finished).length;
  const earned = total(required).score;
  const points = assignment ? `${earned} of ${assignment.total} points` : count(earned, 'point');
  return `${finished} of ${required.length} lessons, ${points}`;
}

/** Every lesson, with an arrow at one. */
export function courseRows(
  course: Course,
  standings: readonly Standing[],
  marked: Lesson | undefined,
): Row[] {
  const rows = [...shownLessons(course, standings)].map(([lesson, standing]): Row => {
    const row = lessonRow(lesson, standing);
    const text = isExtra(lesson) ? `${row.text} (optional)` : row.text;
    const score = standing.started || assignment ? row.score : undefined;
    return { ...row, text, score, lead: (lesson === marked ? '> ' : '  ') + row.lead };
  });
  const hidden = hiddenText(assignment?.lessons ?? []);
  return spaced(rows, [
    { text: `Finished: ${summaryOf(course, standings)}`, tone: 'heading' },
    ...(hidden ? [{ text: hidden }] : []),
  ]);
}

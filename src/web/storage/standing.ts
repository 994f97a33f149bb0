import type { AssignedLesson } from '../../assignment/config';
import { markLesson } from '../../assignment/mark-lesson';
import { sumOf } from '../../assignment/points';
import { isFinished, type LessonReport } from '../../grading/report';
import type { SiteLesson } from '../content';
import { inGrader } from '../grader/client';
import { lessons } from '../site';
import { files, isStarted, recall, remember } from './saved';

/** How a lesson did when it was last checked. */
export interface Standing {
  /** On the instructor's scale. */
  score: number;
  finished: boolean;
}

/** A share is stored, which still holds when an instructor changes the total. */
interface Stored {
  share: number;
  finished: boolean;
}

/** The points that can be earned without the hidden checks. */
export const worthHere = ({ worth, hiddenWorth = 0 }: AssignedLesson): number =>
  sumOf([worth, -hiddenWorth]);

export function standingOf({ id, assigned }: SiteLesson): Standing {
  const { share = 0, finished = false } = recall<Stored>(`standing/${id}`) ?? {};
  return { score: sumOf([share * worthHere(assigned)]), finished };
}

/** The extra lessons show once the others are finished, or they are begun. */
export function shownLessons(): SiteLesson[] {
  const isDone = lessons.every(
    (lesson) => lesson.assigned.worth === 0 || standingOf(lesson).finished,
  );
  return lessons.filter(({ id, isExtra }) => isDone || !isExtra || isStarted(`${id}.ts`));
}

export const totalScore = (): number => sumOf(lessons.map((lesson) => standingOf(lesson).score));

/** Notes the lesson's standing, and gives the report without the checks that count for nobody. */
export function record({ id, assigned }: SiteLesson, graded: LessonReport): LessonReport {
  const { report } = markLesson(
    { feedback: 'full', lessons: lessons.map((each) => each.assigned) },
    assigned,
    graded,
  );
  const share = report.maxScore > 0 ? report.score / report.maxScore : 0;
  const stored: Stored = { share, finished: isFinished(report) };
  // A visit alone saves nothing.
  if (share > 0 || stored.finished || recall(`standing/${id}`)) remember(`standing/${id}`, stored);
  return report;
}

/** Brings every lesson's standing up to date, one after another. */
export async function regrade(): Promise<void> {
  for (const lesson of lessons) {
    if (!isStarted(`${lesson.id}.ts`)) {
      remember(`standing/${lesson.id}`, undefined);
      continue;
    }
    // A lesson that cannot be graded now says why when it is opened.
    const graded = files.value;
    const report = await inGrader((jobs) => jobs.grade(graded, lesson.id)).catch(() => {});
    const file = `${lesson.id}.ts`;
    if (report && files.value.get(file) === graded.get(file)) record(lesson, report);
  }
}

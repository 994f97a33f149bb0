import { markLesson } from '../../classroom/mark-lesson';
import { sumOf } from '../../classroom/points';
import { isFinished, type LessonReport } from '../../grading/report';
import { lessons, type SiteLesson } from '../site';
import { recall, remember } from './saved';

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

export function standingOf({ id, assigned }: SiteLesson): Standing {
  const { share = 0, finished = false } = recall<Stored>(`standing/${id}`) ?? {};
  return { score: sumOf([share * assigned.worth]), finished };
}

export const totalScore = (): number => sumOf(lessons.map((lesson) => standingOf(lesson).score));

/** Notes the lesson's standing, and gives the report without the checks that count for nobody. */
export function record({ id, assigned }: SiteLesson, graded: LessonReport): LessonReport {
  const { report } = markLesson({ feedback: 'full' }, assigned, graded);
  const share = report.maxScore > 0 ? report.score / report.maxScore : 0;
  const stored: Stored = { share, finished: isFinished(report) };
  // A visit alone saves nothing.
  if (share > 0 || stored.finished || recall(`standing/${id}`)) remember(`standing/${id}`, stored);
  // Nobody can mend a lesson that this site leaves out.
  const canMend = lessons.some((each) => report.note?.includes(`${each.id}.ts`));
  return canMend ? report : { ...report, note: undefined };
}

import { markLesson } from '../../assignment/mark-lesson';
import { sumOf } from '../../assignment/points';
import { isFinished, type LessonReport } from '../../grading/report';
import { inGrader } from '../grader/client';
import { lessons, site, type SiteLesson } from '../site';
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

export function standingOf({ id, assigned }: SiteLesson): Standing {
  const { share = 0, finished = false } = recall<Stored>(`standing/${id}`) ?? {};
  return { score: sumOf([share * assigned.worth]), finished };
}

export const totalScore = (): number => sumOf(lessons.map((lesson) => standingOf(lesson).score));

/** Notes the lesson's standing, and gives the report without the checks that count for nobody. */
export function record({ id, assigned }: SiteLesson, graded: LessonReport): LessonReport {
  const { report } = markLesson({ feedback: 'full', lessons: site.lessons }, assigned, graded);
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

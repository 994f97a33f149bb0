import type { Report } from '../grading/report';
import type { Config } from './config';
import { latenessOf, type HandIn, type Lateness } from './lateness';
import { markLesson, type MarkedLesson } from './mark-lesson';
import { rounded, sumOf } from './points';

/** A report on the instructor's terms. The lessons' scores, less `penalty`, add up to `score`. */
export interface Marks {
  score: number;
  maxScore: number;
  penalty: number;
  lateness: Lateness;
  lessons: MarkedLesson[];
}

/** What is left is rounded, so a half goes to the student. */
export const penaltyOn = (earned: number, { percent }: Lateness): number =>
  rounded(earned - rounded((earned * (100 - percent)) / 100));

/** Marks the assigned lessons that `report` holds, so a report on one lesson will do. */
export function applyConfig(config: Config, report: Report, handIn: HandIn = {}): Marks {
  const lessons = config.lessons.flatMap((assigned) => {
    const graded = report.lessons.find(({ id }) => id === assigned.id);
    return graded ? markLesson(config, assigned, graded) : [];
  });
  const earned = sumOf(lessons.map(({ score }) => score));
  const lateness = latenessOf(config, handIn);
  const penalty = penaltyOn(earned, lateness);
  const maxScore = sumOf(lessons.map((lesson) => lesson.maxScore));
  return { score: rounded(earned - penalty), maxScore, penalty, lateness, lessons };
}

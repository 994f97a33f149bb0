// A kit that an instructor hands out knows its assignment. Any other offers the whole course.
import { existsSync, readFileSync } from 'node:fs';
import { kitPath } from '../common/kit';
import { coreLessons, lessonOf, type Course, type Lesson } from '../course/course';
import { total, type Report } from '../grading/report';
import type { Config } from './config';
import { markLesson } from './mark-lesson';

/** It lies beside the code that wrote it, so the two always agree on its format. */
export const ASSIGNMENT_FILE = 'dist/assignment.json';

export const assignment: Config | undefined = existsSync(kitPath(ASSIGNMENT_FILE))
  ? JSON.parse(readFileSync(kitPath(ASSIGNMENT_FILE), 'utf8'))
  : undefined;

/** The lessons that are meant when none is named. */
export const requiredLessons = (course: Course): Lesson[] =>
  assignment ? assignment.lessons.map(({ id }) => lessonOf(course, id)) : coreLessons(course);

/** A lesson that is offered once the required ones are finished. */
export const isExtra = ({ isOptional }: Lesson): boolean => isOptional && !assignment;

/** The lessons that the student's commands know: the required ones, and then the extra ones. */
export const offeredLessons = (course: Course): Lesson[] => [
  ...requiredLessons(course),
  ...course.lessons.filter(isExtra),
];

/** Without the voided checks, and with each lesson's score on the instructor's scale. */
export function asAssigned(report: Report): Report {
  if (!assignment) return report;
  const config = { ...assignment, feedback: 'full' as const };
  const lessons = report.lessons.map((graded) => {
    const terms = assignment.lessons.find(({ id }) => id === graded.id);
    if (!terms) return graded;
    const { report: counted, score, maxScore } = markLesson(config, terms, graded);
    return { ...counted, score, maxScore };
  });
  return { ...report, ...total(lessons), lessons };
}

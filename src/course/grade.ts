import type { Submission } from '../grading/calls/submission';
import {
  isFinished,
  REPORT_FORMAT,
  total,
  type LessonReport,
  type Report,
} from '../grading/report';
import { coreLessons, type Course } from './course';
import { gradeLesson, type OnHang } from './grade-lesson';

/** The seed of a student's own runs: the same code gets the same counterexample. */
const DEFAULT_SEED = 1;

export interface GradeOptions {
  /** The ids of the lessons to grade. Default: all but the optional ones. */
  lessons?: readonly string[];
  seed?: number;
  /** The same files in a second sandbox, so that two lessons are graded side by side. */
  twin?: Submission;
  onHang?: OnHang;
}

/**
 * Grades a submission. A lesson's report depends only on the files and the seed, and not on what
 * else is graded.
 */
export async function grade(
  submission: Submission,
  course: Course,
  { lessons: wanted, seed = DEFAULT_SEED, twin, onHang }: GradeOptions = {},
): Promise<Report> {
  const ids = course.lessons.map(({ id }) => id);
  const chosen = wanted
    ? ids.filter((id) => wanted.includes(id))
    : coreLessons(course).map(({ id }) => id);
  const graded = new Map<string, LessonReport>();

  async function reportOn(id: string, code: Submission): Promise<LessonReport> {
    if (graded.has(id)) return graded.get(id)!;
    const position = ids.indexOf(id);
    const imported = code.imports(id);
    const report = await gradeLesson({
      id,
      grader: await course.lessons[position].grader(),
      submission: code,
      seed,
      earlier: ids.slice(0, position).filter((lesson) => imported.includes(lesson)),
      onHang: chosen.includes(id) ? onHang : undefined,
    });
    graded.set(id, report);
    return report;
  }

  async function whatToMend(standIns: readonly string[]): Promise<string> {
    const lead = 'The reference stood in for earlier lessons, so their mistakes cost nothing here.';
    for (const id of standIns) {
      if (!isFinished(await reportOn(id, submission))) return `${lead} Fix ${id}.ts first.`;
    }
    return `${lead} Look at how this file uses ${standIns.map((id) => `${id}.ts`).join(', ')}.`;
  }

  const waiting = chosen.values();
  async function gradeInTurn(code: Submission): Promise<void> {
    for (const id of waiting) await reportOn(id, code);
  }
  await Promise.all([gradeInTurn(submission), twin && gradeInTurn(twin)]);

  const lessons = chosen.map((id) => graded.get(id)!);
  for (const report of lessons) {
    if (report.standIns.length > 0) report.note = await whatToMend(report.standIns);
  }
  return { formatVersion: REPORT_FORMAT, seed, ...total(lessons), lessons };
}

import { gradeLesson, type OnHang } from './grade-lesson';
import type { Gradable } from './grader';
import { isFinished, REPORT_FORMAT, total, type LessonReport, type Report } from './report';
import type { Background } from './stand-ins';
import type { Submission } from './submission';

/** The seed of a student's own runs: the same code gets the same counterexample. */
const DEFAULT_SEED = 1;

export interface GradeOptions {
  /** The ids of the lessons to grade. Default: all. */
  lessons?: readonly string[];
  seed?: number;
  /**
   * Start with stand-ins, and try the student's own files only on what failed.
   * The verdicts are the same, but `standIns` may name lessons that made no difference.
   */
  standInsFirst?: boolean;
  /** The same files in a second sandbox. It takes the later lessons, side by side with the earlier. */
  twin?: Submission;
  onHang?: OnHang;
  /** Told of each lesson that was graded on stand-ins, even where they made no difference. */
  onStoodIn?(lesson: string, standIns: string[]): void;
}

/** A sandbox, and the lessons that have hung in it. Lanes share none of that, so no race decides. */
interface Lane {
  submission: Submission;
  hung: Set<string>;
}

function verdictOn(reports: readonly (LessonReport | undefined)[]): Background['earlierAre'] {
  const checks = reports.flatMap((report) => report?.checks ?? []);
  if (checks.some(({ status, maxScore }) => status === 'failed' && maxScore > 0)) return 'wrong';
  return reports.every((report) => report && isFinished(report)) ? 'right' : undefined;
}

/** Grades a submission. `course` is every lesson in order, since "earlier" depends on it. */
export async function grade(
  submission: Submission,
  course: readonly Gradable[],
  options: GradeOptions = {},
): Promise<Report> {
  const { lessons: wanted, seed = DEFAULT_SEED, standInsFirst, twin, onHang, onStoodIn } = options;
  const ids = course.map(({ id }) => id);
  const chosen = ids.filter((id) => wanted?.includes(id) ?? true);
  const graded = new Map<string, LessonReport>();

  async function reportOn(id: string, { submission, hung }: Lane): Promise<LessonReport> {
    if (graded.has(id)) return graded.get(id)!;
    const position = ids.indexOf(id);
    const imported = submission.imports(id);
    const earlier = ids.slice(0, position).filter((lesson) => imported.includes(lesson));
    const grader = await course[position].grader();
    const earlierAre = standInsFirst
      ? verdictOn(earlier.map((each) => graded.get(each)))
      : undefined;
    const job = { id, grader, submission, seed, earlier, hung, earlierAre };
    const report = await gradeLesson({
      ...job,
      onHang: chosen.includes(id) ? onHang : undefined,
      onStoodIn: () => onStoodIn?.(id, earlier),
    });
    graded.set(id, report);
    return report;
  }

  async function gradeInTurn(some: readonly string[], lane: Lane): Promise<void> {
    for (const id of some) await reportOn(id, lane);
  }

  const first: Lane = { submission, hung: new Set() };

  async function whatToMend(standIns: readonly string[]): Promise<string> {
    const lead = 'The reference stood in for earlier lessons, so their mistakes cost nothing here.';
    for (const id of standIns) {
      if (!isFinished(await reportOn(id, first))) return `${lead} Fix ${id}.ts first.`;
    }
    return `${lead} Look at how this file uses ${standIns.map((id) => `${id}.ts`).join(', ')}.`;
  }

  const split = twin ? Math.floor(chosen.length / 2) + 1 : chosen.length;
  await Promise.all([
    gradeInTurn(chosen.slice(0, split), first),
    twin && gradeInTurn(chosen.slice(split), { submission: twin, hung: new Set() }),
  ]);

  const lessons = chosen.map((id) => graded.get(id)!);
  for (const report of lessons) {
    if (report.standIns.length > 0) report.note = await whatToMend(report.standIns);
  }
  return { formatVersion: REPORT_FORMAT, seed, ...total(lessons), lessons };
}

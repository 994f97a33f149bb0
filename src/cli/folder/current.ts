import { assigned } from '../../assignment/assignment';
import { UsageError } from '../../common/usage-error';
import type { Lesson } from '../../course/course';
import { lessonInHand, standingOf, type Standing } from '../../report/standing';
import { readFolder } from '../../sandbox/node/read-folder';
import { lessonNamed } from '../../terminal/arguments';
import { keepsProgress, readProgress } from './progress';
import { studentFolder } from '../../terminal/student-folder';
import { keepVerdicts, knownStandings } from './standings';

/** Where the student stands in these lessons. Only those without a fresh verdict are graded. */
export async function standingsIn(
  folder: string,
  lessons: readonly Lesson[] = assigned,
): Promise<Standing[]> {
  const known = knownStandings(folder, readFolder(folder));
  const stale = lessons.filter((lesson) => !known[assigned.indexOf(lesson)]);
  if (stale.length > 0) {
    const { gradeOnce } = await import('./grade-folder');
    const { files, submission, report } = await gradeOnce(folder, stale);
    if (keepsProgress(folder)) keepVerdicts(folder, files, submission, report.lessons);
    stale.forEach((lesson, i) => (known[assigned.indexOf(lesson)] = standingOf(report.lessons[i])));
  }
  return lessons.map((lesson) => known[assigned.indexOf(lesson)]!);
}

/** The lesson that was named, or else the one that the student is on. */
export async function lessonMeant(name: string | undefined, dir?: string): Promise<Lesson> {
  if (name !== undefined) return lessonNamed(name);
  const folder = studentFolder(dir);
  const lesson =
    assigned[lessonInHand(await standingsIn(folder), readProgress(folder).skippedWarmUp)];
  if (!lesson) throw new UsageError('You have finished every lesson, so name the one you mean.');
  return lesson;
}

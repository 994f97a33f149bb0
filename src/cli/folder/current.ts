import { offeredLessons } from '../../assignment/assignment';
import { UsageError } from '../../common/usage-error';
import type { Course, Lesson } from '../../course/course';
import { lessonInHand, standingOf, type Standing } from '../../report/standing';
import { readFolder } from '../../sandbox/node/read-folder';
import { lessonNamed } from '../../terminal/arguments';
import { studentFolder } from '../../terminal/student-folder';
import { keepsProgress, readProgress } from './progress';
import { keepVerdicts, knownStandings } from './standings';

/** Where the student stands in these lessons. Only those without a fresh verdict are graded. */
export async function standingsIn(
  course: Course,
  folder: string,
  lessons: readonly Lesson[] = offeredLessons(course),
): Promise<Standing[]> {
  const assigned = offeredLessons(course);
  const known = knownStandings(course, folder, readFolder(folder));
  const stale = lessons.filter((lesson) => !known[assigned.indexOf(lesson)]);
  if (stale.length > 0) {
    const { gradeOnce } = await import('./grade-folder');
    const { files, submission, report } = await gradeOnce(course, folder, stale);
    if (keepsProgress(folder)) keepVerdicts(course, folder, files, submission, report.lessons);
    stale.forEach((lesson, i) => (known[assigned.indexOf(lesson)] = standingOf(report.lessons[i])));
  }
  return lessons.map((lesson) => known[assigned.indexOf(lesson)]!);
}

/** The lesson that was named, or else the one that the student is on. */
export async function lessonMeant(
  course: Course,
  name: string | undefined,
  dir?: string,
): Promise<Lesson> {
  if (name !== undefined) return lessonNamed(course, name);
  const folder = studentFolder(course, dir);
  const lesson =
    offeredLessons(course)[
      lessonInHand(await standingsIn(course, folder), readProgress(folder).skippedWarmUp)
    ];
  if (!lesson) throw new UsageError('You have finished every lesson, so name the one you mean.');
  return lesson;
}

import { readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { lessonIds, type AssignedLesson, type Config } from '../assignment/config';
import { sumOf } from '../assignment/points';
import { buildKit } from '../bundle/build';
import type { CourseBuild } from '../bundle/course-module';
import { kitPath } from '../common/kit';
import { lessonOf, type Course, type Lesson } from '../course/course';
import { readCourse } from '../course/folder';
import { headingsOf, type CheckHeading } from '../grading/checks/grader';
import type { Files } from './files';
import { lessonsUpTo } from './student-files';

/** The files in `folder` that match, as if it were called `as`. A relative one is the running kit's. */
export function kitFiles(folder: string, wanted: RegExp, as: string = folder): Files {
  const paths = readdirSync(kitPath(folder), { recursive: true, encoding: 'utf8' })
    .map((path) => path.split(sep).join('/'))
    .filter((path) => wanted.test(path));
  return Object.fromEntries(
    paths.sort().map((path) => [`${as}/${path}`, readFileSync(kitPath(folder, path))]),
  );
}

const hiddenChecksOf = async ({ grader }: Lesson): Promise<CheckHeading[]> =>
  (await grader()).flatMap(headingsOf).filter(({ hidden }) => hidden);

/** The lessons' terms as students may see them: not even a voided hidden check is named. */
export const publicLessons = (course: Course, { lessons }: Config): Promise<AssignedLesson[]> =>
  Array.fromAsync(lessons, async (assigned) => {
    const hidden = (await hiddenChecksOf(lessonOf(course, assigned.id))).map(({ id }) => id);
    return { ...assigned, voided: assigned.voided.filter((id) => !hidden.includes(id)) };
  });

/** Hidden checks go only to staff. */
export type Audience = 'students' | 'staff';

/** As much of the course as these lessons need. */
export async function handOutOf(
  course: Course,
  ids: readonly string[],
  audience: Audience,
): Promise<CourseBuild> {
  const files = readCourse(course.origin?.dir ?? kitPath());
  const held = lessonsUpTo(course, ids);
  const lessons = held.map(({ id }) => id);
  if (audience === 'staff') return { files, handOut: { lessons } };
  const points = await Array.fromAsync(held, async (lesson) => [
    lesson.id,
    sumOf((await hiddenChecksOf(lesson)).map(({ maxScore }) => maxScore)),
  ]);
  return { files, handOut: { lessons, withheldPoints: Object.fromEntries(points) } };
}

/** The kit, built for one assignment. It grades with no package installed. */
export async function builtKit(course: Course, config: Config, audience: Audience): Promise<Files> {
  const built = Object.entries(
    await buildKit(await handOutOf(course, lessonIds(config), audience)),
  );
  return {
    ...Object.fromEntries(built.map(([name, text]) => [`dist/${name}`, text])),
    LICENSE: readFileSync(kitPath('LICENSE')),
  };
}

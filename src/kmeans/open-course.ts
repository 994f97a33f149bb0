import { assignment } from '../assignment/assignment';
import { UsageError } from '../common/usage-error';
import type { Course, OpenCourse } from '../course/course';
import { builtIn, withSubject } from './course';

const lessonScript = async (): Promise<string> => (await import('./live/on-page?script')).default;

/** Added here and not in course.ts, which the site is built from too. */
const withLiveFigures = (course: Course): Course =>
  course.subject ? { ...course, subject: { ...course.subject, lessonScript } } : course;

export const openCourse: OpenCourse = async (dir) => {
  if (dir === undefined) return withLiveFigures(builtIn);
  if (assignment)
    throw new UsageError('This kit was made for one assignment, and opens no other course.');
  return withLiveFigures(
    withSubject(await (await import('../bundle/load-course')).loadCourse(dir)),
  );
};

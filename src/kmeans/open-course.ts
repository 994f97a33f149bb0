import { assignment } from '../assignment/assignment';
import { UsageError } from '../common/usage-error';
import type { OpenCourse } from '../course/course';
import { builtIn, withSubject } from './course';

export const openCourse: OpenCourse = async (dir) => {
  if (dir === undefined) return builtIn;
  if (assignment)
    throw new UsageError('This kit was made for one assignment, and opens no other course.');
  return withSubject(await (await import('../bundle/load-course')).loadCourse(dir));
};

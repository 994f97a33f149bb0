import type { Course, OpenCourse, Origin } from './course';
import { CourseError } from './course-error';

/** For a child process: the very course that its parent has. */
export async function reopen(open: OpenCourse, origin?: Origin): Promise<Course> {
  const course = await open(origin?.dir);
  if (course.origin?.version === origin?.version) return course;
  throw new CourseError(`The course in ${origin?.dir} has changed. Run the command again.`);
}

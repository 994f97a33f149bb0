import type { Course } from '../course/course';
import { builtIn } from './course';

/** The course in `dir`, or else the kit's own. */
export async function openCourse(dir?: string): Promise<Course> {
  return dir ? (await import('../bundle/load-course')).loadCourse(dir) : builtIn;
}

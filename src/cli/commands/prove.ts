import { join, sep } from 'node:path';
import type { Course, Lesson } from '../../course/course';
import { readCourse } from '../../course/folder';
import { prove } from '../../course/proofs/prove';
import { lessonsNamed } from '../../terminal/arguments';

/** Of a course that extends another, the lessons that it adds or adds checks to. */
function ownLessons({ lessons, origin }: Course): readonly Lesson[] {
  if (!origin) return lessons;
  const isOwn = (file: string): boolean => file.startsWith(join(origin.dir, sep));
  const files = readCourse(origin.dir).lessons;
  const own = lessons.filter((_, i) => [...files[i].graders, ...files[i].hidden].some(isOwn));
  return own.length > 0 ? own : lessons;
}

export async function proveCourse(course: Course, names: string[], seeds?: number): Promise<void> {
  const lessons = names.length > 0 ? lessonsNamed(course, names) : ownLessons(course);
  if (!(await prove(course, lessons, { seeds }))) process.exitCode = 1;
}

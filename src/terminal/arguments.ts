import { InvalidArgumentError } from 'commander';
import { assignment, offeredLessons, requiredLessons } from '../assignment/assignment';
import { didYouMean } from '../common/suggest';
import { UsageError } from '../common/usage-error';
import { folderOf, type Course, type Lesson } from '../course/course';

/** A parser for an option that takes a whole number. */
export function wholeNumber(min: number, max: number = Number.MAX_SAFE_INTEGER) {
  return (text: string): number => {
    const value = Number(text);
    if (/^\d+$/.test(text) && value >= min && value <= max) return value;
    const range = max === Number.MAX_SAFE_INTEGER ? `${min} or more` : `from ${min} to ${max}`;
    throw new InvalidArgumentError(`It must be a whole number, ${range}.`);
  };
}

/** A lesson by its number, its id, or the path of its file or folder. */
export function lessonNamed(course: Course, typed: string): Lesson {
  const name = typed
    .toLowerCase()
    .replace(/[\\/]$/, '')
    .replace(/^.*[\\/]|\.[tj]s$/g, '');
  const number = /^\d+$/.test(name) ? Number(name) : undefined;
  const assigned = offeredLessons(course);
  const lesson = course.lessons.find(
    (each) => each.number === number || each.id === name || folderOf(each) === name,
  );
  if (lesson && assigned.includes(lesson)) return lesson;
  if (lesson) throw new UsageError(`The lesson ${lesson.id} is not part of this assignment.`);
  const ids = assigned.map(({ id }) => id);
  const near = number === undefined ? didYouMean(name, ids) : undefined;
  const all = assigned.map((each) => `${each.number} ${each.id}`).join(', ');
  const advice = near ? `Did you mean ${near}?` : `The lessons are: ${all}.`;
  const problem = assignment
    ? `"${typed}" is not part of this assignment`
    : `There is no lesson "${typed}"`;
  throw new UsageError(`${problem}. ${advice}`);
}

/** In course order. No names means every required lesson. */
export function lessonsNamed(course: Course, names: readonly string[]): Lesson[] {
  if (names.length === 0) return requiredLessons(course);
  const named = names.map((name) => lessonNamed(course, name));
  return course.lessons.filter((lesson) => named.includes(lesson));
}

import { offeredLessons } from '../../assignment/assignment';
import { didYouMean } from '../../common/suggest';
import { UsageError } from '../../common/usage-error';
import type { Course, Lesson } from '../../course/course';
import { print } from '../../terminal/print';
import { studentFolder } from '../../terminal/student-folder';
import { lessonMeant, standingsIn } from '../folder/current';
import { hintRows, nextHintRows } from '../show/hints';

function functionNamed({ id, functions }: Lesson, typed: string): string {
  const names = Object.keys(functions);
  const near = didYouMean(typed, names);
  if (near?.toLowerCase() === typed.toLowerCase()) return near;
  const advice = near ? `Did you mean ${near}?` : `It has: ${names.join(', ')}.`;
  throw new UsageError(`${id}.ts has no function "${typed}". ${advice}`);
}

export async function hint(
  course: Course,
  name: string | undefined,
  fn: string | undefined,
  { dir }: { dir?: string },
): Promise<void> {
  const folder = studentFolder(course, dir);
  const assigned = offeredLessons(course);
  // A function's name is enough, unless it is a lesson's too.
  const near =
    name &&
    didYouMean(
      name,
      assigned.flatMap(({ id, functions }) => [id, ...Object.keys(functions)]),
    );
  const owner =
    near && assigned.find(({ id, functions }) => near !== id && Object.hasOwn(functions, near));
  if (owner) return print(nextHintRows(folder, owner, functionNamed(owner, name)));

  const lesson = await lessonMeant(course, name, dir);
  if (fn) return print(nextHintRows(folder, lesson, functionNamed(lesson, fn)));
  const [standing] = await standingsIn(course, folder, [lesson]);
  print(hintRows(folder, lesson, standing));
}

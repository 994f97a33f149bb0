import { assigned } from '../../assignment/assignment';
import { didYouMean } from '../../common/suggest';
import { UsageError } from '../../common/usage-error';
import type { Lesson } from '../../course/course';
import { lessonMeant, standingsIn } from '../folder/current';
import { hintRows, nextHintRows } from '../show/hints';
import { studentFolder } from '../../terminal/student-folder';
import { print } from '../../terminal/print';

function functionNamed({ id, hints }: Lesson, typed: string): string {
  const names = Object.keys(hints);
  const near = didYouMean(typed, names);
  if (near?.toLowerCase() === typed.toLowerCase()) return near;
  const advice = near ? `Did you mean ${near}?` : `It has: ${names.join(', ')}.`;
  throw new UsageError(`${id}.ts has no function "${typed}". ${advice}`);
}

export async function hint(
  name: string | undefined,
  fn: string | undefined,
  { dir }: { dir?: string },
): Promise<void> {
  const folder = studentFolder(dir);
  // A function's name is enough, unless it is a lesson's too.
  const near =
    name &&
    didYouMean(
      name,
      assigned.flatMap(({ id, hints }) => [id, ...Object.keys(hints)]),
    );
  const owner = near && assigned.find(({ id, hints }) => near !== id && Object.hasOwn(hints, near));
  if (owner) return print(nextHintRows(folder, owner, functionNamed(owner, name)));

  const lesson = await lessonMeant(name, dir);
  if (fn) return print(nextHintRows(folder, lesson, functionNamed(lesson, fn)));
  const [standing] = await standingsIn(folder, [lesson]);
  print(hintRows(folder, lesson, standing));
}

import { readFileSync } from 'node:fs';
import { kitPath } from '../../common/kit';
import { UsageError } from '../../common/usage-error';
import type { Course } from '../../course/course';
import { commandFor } from '../../terminal/command-line';
import { printCommand } from '../../terminal/print';
import { withPrompt } from '../../terminal/prompt';
import { studentFolder } from '../../terminal/student-folder';
import { lessonMeant, standingsIn } from '../folder/current';

export async function solution(
  course: Course,
  name: string | undefined,
  { dir, yes }: { dir?: string; yes?: boolean },
): Promise<void> {
  const lesson = await lessonMeant(course, name, dir);
  const folder = yes ? undefined : studentFolder(course, dir);
  if (folder && !(await standingsIn(course, folder, [lesson]))[0].finished) {
    const unfinished = `You have not finished ${lesson.id}.ts.`;
    if (!process.stdin.isTTY || !process.stdout.isTTY) {
      throw new UsageError(`${unfinished} To see the solution anyway, add --yes.`);
    }
    const answer = await withPrompt((ask) => ask(`${unfinished} Show the solution anyway? (y/N) `));
    if (!/^y(es)?$/i.test(answer ?? '')) {
      return printCommand('A hint instead:', commandFor(course, folder, 'hint', lesson.id));
    }
  }
  process.stdout.write(readFileSync(kitPath(lesson.paths.solution!)));
}

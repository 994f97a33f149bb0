import { statSync } from 'node:fs';
import { dirname, relative, resolve, sep } from 'node:path';
import { didYouMean } from '../../common/suggest';
import { UsageError } from '../../common/usage-error';
import type { Course } from '../../course/course';
import { isIgnored, readFolder } from '../../sandbox/node/read-folder';
import { isSourceFile } from '../../sandbox/resolve';
import { kitCommand, shellWord } from '../../terminal/command-line';
import { defaultFolder } from '../../terminal/default-folder';
import { studentFolder } from '../../terminal/student-folder';

const isFile = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** The script, looked for here and then in the student's folder, and the folder that it can import from. */
export function findScript(
  course: Course,
  file: string,
  dir: string | undefined,
): { folder: string; script: string } {
  // A script needs no lessons beside it.
  const home = dir === undefined ? defaultFolder(course, '.') : studentFolder(course, dir);
  const paths = [resolve(file), resolve(home ?? '.', file)];
  const script = (dir === undefined ? paths : paths.toReversed())
    .flatMap((path) => [path, `${path}.ts`])
    .find(isFile);
  if (!script) {
    const near = home && didYouMean(file, [...readFolder(home).keys()]);
    throw new UsageError(`There is no file "${file}".${near ? ` Did you mean ${near}?` : ''}`);
  }
  if (!isSourceFile(script)) {
    const table =
      course.subject &&
      ` For a table, use: ${kitCommand()} ${course.subject.tableCommand} ${shellWord(file)}`;
    throw new UsageError(`"${file}" is not a TypeScript or JavaScript file.${table ?? ''}`);
  }
  const isAtHome =
    home !== undefined &&
    !relative(home, script).split(sep).some(isIgnored) &&
    script.startsWith(home + sep);
  return { script, folder: isAtHome ? home : dirname(script) };
}

import { mkdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join, parse, relative, resolve, sep } from 'node:path';
import { inspect } from 'node:util';
import { BadDataFile } from '../../../datasets/dataset';
import { datasetsIn } from '../../../datasets/folder';
import type { Plot } from '../../figures/plot';
import { sheetOf } from '../../figures/png';
import { didYouMean } from '../../grading/suggest';
import { compile } from '../../sandbox/compile';
import { link } from '../../sandbox/link';
import { isIgnored, readFolder } from '../../sandbox/node/read-folder';
import { isSourceFile, stemOf } from '../../sandbox/resolve';
import { execute } from '../../scratch/execute';
import { explainError, quoteLines } from '../../scratch/explain';
import { libraryOf, type Library } from '../../scratch/library';
import { kitCommand, shellWord } from '../command-line';
import { plainText } from '../plain-text';
import { studentFolder } from '../student-folder';
import { UsageError } from '../usage-error';

export function run(file: string, { dir }: { dir?: string }): void {
  const { folder, script } = locate(file, dir);
  const entry = relative(folder, script).split(sep).join('/');
  // Imports prefer scratch.ts to scratch.js, but here the very file was named.
  const isRival = (path: string): boolean => path !== entry && stemOf(path) === stemOf(entry);
  const files = new Map([...readFolder(folder)].filter(([path]) => !isRival(path)));

  function fail(message: string): void {
    console.error(plainText(message));
    process.exitCode = 1;
  }

  const program = link(files, stemOf(entry), [], compile);
  if (program.kind === 'unreadable') {
    return fail(
      [program.message, ...quoteLines(program.place ? [program.place] : [], files)].join('\n'),
    );
  }
  const library = libraryFor(folder, parse(script).name);

  // Left alone, console.log cuts arrays short after 100 items, and nesting after two levels.
  Object.assign(inspect.defaultOptions, { maxArrayLength: null, maxStringLength: null, depth: 6 });
  // What a timer or a promise throws comes after `execute` has returned.
  process.on('uncaughtException', (error: NodeJS.ErrnoException) => {
    if (error?.code !== 'EPIPE') fail(explainError(error, files));
    process.exit();
  });
  try {
    execute(program, library);
  } catch (error) {
    fail(explainError(error, files));
  }
}

const isFile = (path: string): boolean =>
  statSync(path, { throwIfNoEntry: false })?.isFile() ?? false;

/** The script, looked for here and then in the student's folder, and the folder that it can import from. */
function locate(file: string, dir: string | undefined): { folder: string; script: string } {
  const home = ownFolder(dir);
  const paths = [resolve(file), resolve(home ?? '.', file)];
  const script = (dir === undefined ? paths : paths.toReversed())
    .flatMap((path) => [path, `${path}.ts`])
    .find(isFile);
  if (!script) {
    const near = home && didYouMean(file, [...readFolder(home).keys()]);
    throw new UsageError(`There is no file "${file}".${near ? ` Did you mean ${near}?` : ''}`);
  }
  if (!isSourceFile(script)) {
    throw new UsageError(
      `"${file}" is not a TypeScript or JavaScript file. For a table, use: ${kitCommand()} cluster ${shellWord(file)}`,
    );
  }
  const isAtHome =
    home !== undefined &&
    !relative(home, script).split(sep).some(isIgnored) &&
    script.startsWith(home + sep);
  return { script, folder: isAtHome ? home : dirname(script) };
}

/** A script needs no lessons beside it. */
function ownFolder(dir: string | undefined): string | undefined {
  try {
    return studentFolder(dir);
  } catch (error) {
    if (dir === undefined && error instanceof UsageError) return undefined;
    throw error;
  }
}

function libraryFor(folder: string, name: string): Library {
  let count = 0;
  function save(plot: Plot): void {
    const path = join(folder, 'plots', `${name}-${++count}.png`);
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, sheetOf([plot]).toBuffer('image/png'));
    console.log(`Wrote ${plainText(relative('.', path))}`);
  }

  try {
    return libraryOf(datasetsIn(folder), save);
  } catch (error) {
    throw error instanceof BadDataFile ? new UsageError(error.message) : error;
  }
}

import { join, parse, relative, sep } from 'node:path';
import { inspect } from 'node:util';
import { fileProblem, isFileError } from '../../common/file-error';
import { writeWhole } from '../../common/new-file';
import { plainText } from '../../common/plain-text';
import { UsageError } from '../../common/usage-error';
import type { Course } from '../../course/course';
import { dataFilesIn } from '../../figures/data-folder';
import { BadDataFile } from '../../figures/figure';
import type { Plot } from '../../figures/plot';
import { sheetOf } from '../../figures/png';
import { compile } from '../../sandbox/compile';
import { link, NO_STAND_INS } from '../../sandbox/link';
import { readFolder } from '../../sandbox/node/read-folder';
import { stemOf } from '../../sandbox/resolve';
import { execute } from '../../scratch/execute';
import { explainError, quoteLines } from '../../scratch/explain';
import { libraryOf, valuesOf, type Library } from '../../scratch/library';
import { findScript } from '../folder/find-script';

export async function run(course: Course, file: string, { dir }: { dir?: string }): Promise<void> {
  const { folder, script } = findScript(course, file, dir);
  const entry = relative(folder, script).split(sep).join('/');
  // Imports prefer scratch.ts to scratch.js, but here the very file was named.
  const isRival = (path: string): boolean => path !== entry && stemOf(path) === stemOf(entry);
  const files = new Map([...readFolder(folder)].filter(([path]) => !isRival(path)));

  function fail(message: string): void {
    console.error(plainText(message));
    process.exitCode = 1;
  }

  const program = link(files, stemOf(entry), NO_STAND_INS, compile);
  if (program.kind === 'unreadable') {
    return fail(
      [program.message, ...quoteLines(program.place ? [program.place] : [], files)].join('\n'),
    );
  }
  const library = await libraryFor(course, folder, parse(script).name);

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

async function libraryFor(course: Course, folder: string, name: string): Promise<Library> {
  let count = 0;
  function save(plot: Plot): void {
    const path = join(folder, 'plots', `${name}-${++count}.png`);
    try {
      writeWhole(path, sheetOf([plot]).toBuffer('image/png'));
    } catch (error) {
      throw isFileError(error) ? new Error(fileProblem(error)) : error;
    }
    console.log(`Wrote ${plainText(relative('.', path))}`);
  }

  try {
    return libraryOf(valuesOf(await course.datasets(dataFilesIn(folder))), save);
  } catch (error) {
    throw error instanceof BadDataFile ? new UsageError(error.message) : error;
  }
}

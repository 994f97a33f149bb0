import { existsSync, mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { ANSWERS_FILE, answersTemplate, type Question } from '../../assignment/answers';
import { assignment, offeredLessons } from '../../assignment/assignment';
import { kitPath, packagePath } from '../../common/kit';
import { writeNew, writeWhole } from '../../common/new-file';
import { realPath } from '../../common/real-path';
import { UsageError } from '../../common/usage-error';
import type { Course } from '../../course/course';
import { studentFiles } from '../../handout/student-files';
import { readFolder } from '../../sandbox/node/read-folder';
import { findFile, stemOf } from '../../sandbox/resolve';
import { rememberCourse } from '../../terminal/default-folder';
import { answersFilesIn } from './answers';
import { refuseNewerFolder, updateProgress } from './progress';

/**
 * Lets `npx` find this very kit, and its Vitest, wherever the folder is and with no install. The
 * kit's path stands only in JavaScript, where no shell reads it.
 */
export function linkCommands(folder: string): void {
  const scripts = {
    'kmeans-kit': kitPath('dist', 'kmeans-kit.js'),
    vitest: packagePath('vitest', 'vitest.mjs'),
  };
  for (const [name, script] of Object.entries(scripts)) {
    if (existsSync(join(folder, 'node_modules', name))) continue;
    const command = join(folder, 'node_modules', '.bin', name);
    const launcher = `#!/usr/bin/env node\nimport(${JSON.stringify(pathToFileURL(script))});\n`;
    writeWhole(command, launcher, 0o755);
    writeWhole(`${command}.cmd`, `@node "%~dp0${name}" %*\r\n`);
  }
}

/** Adds what a student folder lacks, and changes no file of the student's. */
export function makeFolder(
  course: Course,
  folder: string,
  questions: readonly Question[] | undefined = assignment?.questions,
): { added: number; kept: number } {
  if (realPath(folder) === realPath(kitPath())) {
    throw new UsageError('This is the kit’s own folder. Name another one for your work.');
  }
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new UsageError(`${folder} is a file. Name a folder for your work.`);
  }
  if (course.origin && realPath(folder) === course.origin.dir) {
    throw new UsageError('This is the course’s own folder. Name another one for your work.');
  }
  refuseNewerFolder(folder);
  mkdirSync(folder, { recursive: true });

  // A stub named lloyd.ts would hide a lloyd.js or Lloyd.ts that the student wrote.
  const own = readFolder(folder);
  const templates = studentFiles(
    course,
    offeredLessons(course).map(({ id }) => id),
  );
  const answers = answersTemplate(questions);
  if (answers && answersFilesIn(folder).length === 0) templates.set(ANSWERS_FILE, answers);
  let added = 0;
  for (const [name, template] of templates) {
    if (findFile(own, stemOf(name))) continue;
    if (writeNew(join(folder, name), template)) added++;
  }
  linkCommands(folder);
  rememberCourse(course, folder);
  updateProgress(folder, () => {});
  return { added, kept: templates.size - added };
}

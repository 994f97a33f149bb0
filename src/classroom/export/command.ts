import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { openAssignment } from '../../assignment/config-file';
import { plainText } from '../../common/plain-text';
import type { OpenCourse } from '../../course/course';
import { refuseIfTaken, writeExport, zipOf } from '../../handout/files';
import { handoutFor } from '../../handout/handout';
import { tryOnReference } from '../../handout/trial';
import { isZip } from '../../intake/entry';
import { templateRepository } from './github/template';
import { autograderFiles } from './gradescope/autograder-zip';
import { studentKit } from './student';

export interface ExportOptions {
  out: string;
  config?: string;
  course?: string;
  seed?: number;
}

const AUTOGRADER_ZIP = 'autograder.zip';

const say = (...lines: string[]): void => console.log(plainText(lines.join('\n')));

async function handOut(
  filesFor: typeof studentKit,
  open: OpenCourse,
  options: ExportOptions,
): Promise<void> {
  refuseIfTaken(options.out);
  const { course, config } = await openAssignment(open, options);
  const files = await filesFor(course, config, handoutFor(options.config));
  tryOnReference(course, files, config);
  writeExport(options.out, files);
}

export async function student(open: OpenCourse, options: ExportOptions): Promise<void> {
  await handOut(studentKit, open, options);
  say(
    `Wrote the students’ kit to ${options.out}.`,
    'In it, they run `npm install` and `npm start`.',
  );
}

export async function github(open: OpenCourse, options: ExportOptions): Promise<void> {
  await handOut(templateRepository, open, options);
  say(
    `Wrote the repository’s files to ${options.out}.`,
    'Push them to a new repository, and tick “Template repository” in its settings.',
  );
}

export async function gradescope(open: OpenCourse, options: ExportOptions): Promise<void> {
  const { out, seed = randomInt(2 ** 31) } = options;
  refuseIfTaken(out);
  const { course, config } = await openAssignment(open, options);
  const files = await autograderFiles(course, config, seed);
  tryOnReference(course, files, config, seed);
  // Gradescope takes only a zip.
  writeExport(out, isZip(out) ? files : { [AUTOGRADER_ZIP]: zipOf(files) });
  say(
    `Wrote ${isZip(out) ? out : join(out, AUTOGRADER_ZIP)}, with seed ${seed}. Keep both from students.`,
    `Upload it to a programming assignment whose autograder points are ${config.total}.`,
    ...(config.questions
      ? ['It scores only the code. Mark the questions by Gradescope’s manual grading.']
      : []),
  );
}

import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { readConfig } from '../../assignment/config-file';
import { refuseIfTaken, writeExport, zipOf } from '../../handout/files';
import { templateRepository } from './github/template';
import { autograderFiles } from './gradescope/autograder-zip';
import { handoutFor } from '../../handout/handout';
import { studentKit } from './student';
import { tryOnReference } from '../../handout/trial';
import { isZip } from '../../intake/entry';
import { plainText } from '../../common/plain-text';

export interface ExportOptions {
  out: string;
  config?: string;
  seed?: number;
}

const AUTOGRADER_ZIP = 'autograder.zip';

const say = (...lines: string[]): void => console.log(plainText(lines.join('\n')));

async function handOut(filesFor: typeof studentKit, out: string, name?: string): Promise<void> {
  refuseIfTaken(out);
  const config = await readConfig(name);
  const files = await filesFor(config, handoutFor(name));
  tryOnReference(files, config);
  writeExport(out, files);
}

export async function student({ out, config }: ExportOptions): Promise<void> {
  await handOut(studentKit, out, config);
  say(`Wrote the students’ kit to ${out}.`, 'In it, they run `npm install` and `npm start`.');
}

export async function github({ out, config }: ExportOptions): Promise<void> {
  await handOut(templateRepository, out, config);
  say(
    `Wrote the repository’s files to ${out}.`,
    'Push them to a new repository, and tick “Template repository” in its settings.',
  );
}

export async function gradescope(options: ExportOptions): Promise<void> {
  const { out, seed = randomInt(2 ** 31) } = options;
  refuseIfTaken(out);
  const config = await readConfig(options.config);
  const files = await autograderFiles(config, seed);
  tryOnReference(files, config, seed);
  // Gradescope takes only a zip.
  writeExport(out, isZip(out) ? files : { [AUTOGRADER_ZIP]: zipOf(files) });
  say(
    `Wrote ${isZip(out) ? out : join(out, AUTOGRADER_ZIP)}, with seed ${seed}. Keep both from students.`,
    `Upload it to a programming assignment whose autograder points are ${config.total}.`,
  );
}

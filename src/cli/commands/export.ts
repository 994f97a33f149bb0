import { randomInt } from 'node:crypto';
import { join } from 'node:path';
import { readConfig } from '../../classroom/config-file';
import { refuseIfTaken, writeExport, zipOf } from '../../classroom/export/files';
import { templateRepository } from '../../classroom/export/github/template';
import { autograderFiles } from '../../classroom/export/gradescope/autograder-zip';
import { handoutFor } from '../../classroom/export/handout';
import { studentKit } from '../../classroom/export/student';
import { tryOnReference } from '../../classroom/export/trial';
import { isZip } from '../../classroom/intake/entry';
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

import { existsSync, mkdirSync, readdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { basename, join } from 'node:path';
import cmdShim from 'cmd-shim';
import { course } from '../../lessons';
import { readFolder } from '../sandbox/node/read-folder';
import { findFile, stemOf } from '../sandbox/resolve';
import { assigned } from './assignment';
import { kitPath, packagePath } from './kit';
import { writeNew } from './new-file';
import { refuseNewerFolder, updateProgress } from './progress';
import { UsageError } from './usage-error';

/** npm leaves `.gitignore` and `.npmrc` out of a package, so templates spell the dot out. */
const nameOf = (template: string): string => basename(template).replace(/^dot-/, '.');

const filesIn = (...parts: string[]): string[] =>
  readdirSync(kitPath(...parts)).map((name) => kitPath(...parts, name));

/** Where each file of a student folder comes from. A lesson may import any that is before it. */
export function templatesFor(lessonIds: readonly string[]): Map<string, string> {
  const ids = course.map(({ id }) => id);
  const later = ids.slice(ids.findLastIndex((id) => lessonIds.includes(id)) + 1);
  const paths = [...filesIn('starter'), ...filesIn('templates', 'student')];
  const wanted = paths.filter((path) => !later.includes(stemOf(basename(path))));
  return new Map(wanted.map((path) => [nameOf(path), path]));
}

/** Lets `npx` find this very kit, and its Vitest, wherever the folder is and with no install. */
async function linkCommands(folder: string): Promise<void> {
  const scripts = {
    'kmeans-kit': kitPath('dist', 'kmeans-kit.js'),
    vitest: packagePath('vitest', 'vitest.mjs'),
  };
  const modules = join(realpathSync(folder), 'node_modules');
  for (const [name, script] of Object.entries(scripts)) {
    if (!existsSync(join(modules, name))) await cmdShim(script, join(modules, '.bin', name));
  }
}

/** Adds what a student folder lacks, and changes no file of the student's. */
export async function makeFolder(folder: string): Promise<{ added: number; kept: number }> {
  if (join(folder, '.') === kitPath('.')) {
    throw new UsageError('This is the kit’s own folder. Name another one for your work.');
  }
  if (statSync(folder, { throwIfNoEntry: false })?.isFile()) {
    throw new UsageError(`${folder} is a file. Name a folder for your work.`);
  }
  refuseNewerFolder(folder);
  mkdirSync(folder, { recursive: true });

  // A stub named lloyd.ts would hide a lloyd.js or Lloyd.ts that the student wrote.
  const own = readFolder(folder);
  const templates = templatesFor(assigned.map(({ id }) => id));
  let added = 0;
  for (const [name, template] of templates) {
    if (findFile(own, stemOf(name))) continue;
    if (writeNew(join(folder, name), readFileSync(template))) added++;
  }
  await linkCommands(folder);
  updateProgress(folder, () => {});
  return { added, kept: templates.size - added };
}

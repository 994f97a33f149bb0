import { existsSync, mkdirSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { join } from 'node:path';
import cmdShim from 'cmd-shim';
import { assigned } from '../classroom/assignment';
import { kitPath, packagePath } from '../common/kit';
import { writeNew } from '../common/new-file';
import { templatesFor } from '../common/templates';
import { UsageError } from '../common/usage-error';
import { readFolder } from '../sandbox/node/read-folder';
import { findFile, stemOf } from '../sandbox/resolve';
import { refuseNewerFolder, updateProgress } from './progress';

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

import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runKit } from '../run-kit';
import { solutions, temporaryFolder } from '../support';

export const PROGRESS = '.kmeans-kit/progress.json';

export const solutionOf = (id) => solutions[`${id}.ts`];

/** A folder that `init` has made, and the built kit to run in it. */
export function student() {
  const folder = temporaryFolder();
  const typing = (input, ...args) => runKit(args, folder, input);
  const kit = (...args) => typing('', ...args);
  kit('init', '.');
  return {
    folder,
    kit,
    typing,
    read: (path) => readFileSync(join(folder, path), 'utf8'),
    write: (path, text) => writeFileSync(join(folder, path), text),
  };
}

/** Lesson 2, with an empty cluster averaged. */
export const EMPTY_CLUSTER_NAN = solutionOf('lloyd').replace('sizes[c] === 0', 'false');

import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { kitPath } from '../../src/common/kit';
import { solutions, temporaryFolder } from '../support';

export function run(cwd, script, args, input = '') {
  // Libraries take `CI` as leave to use colour, but what goes to a pipe must stay plain.
  const env = { ...process.env, CI: 'true' };
  return spawnSync(process.execPath, [script, ...args], { cwd, input, env, encoding: 'utf8' });
}

export const solutionOf = (id) => solutions[`${id}.ts`];

/** A folder that `init` has made, and the built kit to run in it. */
export function student() {
  const folder = temporaryFolder();
  const typing = (input, ...args) => run(folder, kitPath('dist', 'kmeans-kit.js'), args, input);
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

import { spawnSync } from 'node:child_process';
import { kitPath } from '../src/common/kit';

/** Runs a script in `cwd`, with `input` typed ahead. */
export function run(cwd: string, script: string, args: string[], input = '') {
  // Libraries take `CI` as leave to use colour, but what goes to a pipe must stay plain.
  const env = { ...process.env, CI: 'true' };
  const options = { cwd, input, env, encoding: 'utf8' } as const;
  const { stdout, stderr, status } = spawnSync(process.execPath, [script, ...args], options);
  return { stdout, stderr, status };
}

/** Runs the built command in `cwd`, as a user would. */
export const runKit = (args: string[], cwd: string, input?: string) =>
  run(cwd, kitPath('dist', 'kmeans-kit.js'), args, input);

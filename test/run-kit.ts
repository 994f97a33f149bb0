import { spawnSync } from 'node:child_process';
import { resolve } from 'node:path';

/** Runs the built command in `cwd`, as a user would. */
export function runKit(args: string[], cwd: string) {
  const { stdout, stderr, status } = spawnSync(
    process.execPath,
    [resolve('dist/kmeans-kit.js'), ...args],
    {
      cwd,
      encoding: 'utf8',
      env: { ...process.env, CI: 'true' },
    },
  );
  return { stdout, stderr, status };
}

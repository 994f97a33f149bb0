import { execSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { temporaryFolder } from '../support';

/** Without this run's `npm_*` settings, npm behaves as it does for a user. */
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^npm_/.test(name)));

export const shell = (command, cwd) =>
  execSync(command, { cwd, env, encoding: 'utf8', stdio: 'pipe' });

export function tarball() {
  const folder = temporaryFolder();
  shell(`npm pack --ignore-scripts --pack-destination "${folder}"`, '.');
  return join(folder, readdirSync(folder)[0]);
}

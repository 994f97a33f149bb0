import { spawnSync } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { kitPath } from '../../src/common/kit';
import { runKit } from '../run-kit';
import { temporaryFolder } from '../support';
import { EMPTY_CLUSTER_NAN } from './kit';

const COMMAND = /(?:npx(?:\.cmd)? (?:kmeans-kit|vitest)|node \S+kmeans-kit\.js) [^\n`]*/g;

test.each(['the checkout', 'the folder above'])(
  'commands that are printed in %s work in the student’s folder too',
  (where) => {
    const above = temporaryFolder();
    const work = join(above, 'work');
    runKit(['init', work], above);
    writeFileSync(join(work, 'lloyd.ts'), EMPTY_CLUSTER_NAN);
    const [cwd, dir] = where === 'the checkout' ? [kitPath(), ['--dir', work]] : [above, []];
    const printed = [
      ['check', 'lloyd'],
      ['check', 'inertia'],
      ['check', 'lloyd', '--write-test'],
    ]
      .map((words) => runKit([...words, ...dir], cwd).stdout)
      .flatMap((text) => text.match(COMMAND) ?? []);
    expect(printed.join()).toMatch(/hint lloyd.*--write-test.*read inertia.*vitest run/);

    for (const command of new Set(printed)) {
      const env = { ...process.env, npm_config_offline: 'true' };
      const { stdout } = spawnSync(command, { cwd: work, env, shell: true, encoding: 'utf8' });
      expect(stdout, command).toMatch(/Hint \d of|Lesson \d|1 failed/);
    }
  },
);

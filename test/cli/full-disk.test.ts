import { spawnSync } from 'node:child_process';
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { kitPath } from '../../src/common/kit';
import { solutionOf, student } from './kit';

/** A limit on the size of files needs no root, and cuts a write short as a full disk does. */
function withNoRoom(cwd, ...args) {
  const command = [process.execPath, kitPath('dist', 'kmeans-kit.js'), ...args];
  return spawnSync('sh', ['-c', 'ulimit -f 1; exec "$@"', 'sh', ...command], {
    cwd,
    encoding: 'utf8',
  });
}

describe.skipIf(process.platform === 'win32')('when a write is cut short', () => {
  test('reset keeps the work, and no part of a copy', () => {
    const { folder, read, write } = student();
    write('lloyd.ts', solutionOf('lloyd'));
    expect(withNoRoom(folder, 'reset', 'lloyd').stderr).toContain('lloyd-1.ts');
    expect(read('lloyd.ts')).toBe(solutionOf('lloyd'));
    expect(readdirSync(join(folder, '.kmeans-kit', 'copies'))).toEqual([]);
  });

  test('reset leaves no part of a stub', () => {
    const { folder, read, write } = student();
    write('lloyd.ts', 'short');
    expect(withNoRoom(folder, 'reset', 'lloyd').status).toBe(2);
    expect(read('lloyd.ts')).toBe('short');
  });

  test('report leaves no part of a picture or a page', () => {
    const { folder, write } = student();
    write('warmup.ts', solutionOf('warmup'));
    expect(withNoRoom(folder, 'report', 'warmup').stderr).toContain('.png');
    expect(readdirSync(join(folder, 'report'))).toEqual([]);
  });
});

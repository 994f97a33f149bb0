import { join } from 'node:path';
import { expect, test, vi } from 'vitest';
import { readFolder } from '../../src/sandbox/node/read-folder';
import { temporaryFolder } from '../support';

// Permissions would lock out neither root nor anyone on Windows.
vi.mock('node:fs', async (original) => {
  const fs = await original();
  const readdirSync = (path, options) => {
    if (/locked.?$/.test(path)) throw new Error('EACCES');
    return fs.readdirSync(path, options);
  };
  return { ...fs, readdirSync };
});

test('a locked subfolder is passed over, but the folder itself is not', () => {
  const folder = temporaryFolder({ 'lloyd.ts': 'mine', 'locked/other.ts': '' });
  expect([...readFolder(folder).keys()]).toEqual(['lloyd.ts']);
  expect(() => readFolder(join(folder, 'locked'))).toThrow('EACCES');
});

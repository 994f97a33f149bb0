import { spawnSync } from 'node:child_process';
import { readFileSync, realpathSync, symlinkSync } from 'node:fs';
import { join, resolve, win32 } from 'node:path';
import { expect, test } from 'vitest';
import { builtIn } from '../../src/kmeans/course';
import { shellWord } from '../../src/terminal/command-line';
import { studentFolder } from '../../src/terminal/student-folder';
import { runKit } from '../run-kit';
import { temporaryFolder } from '../support';
import { student } from './kit';

test.each([
  [win32.join('D:', 'kit', 'work'), 'D:/kit/work'],
  [win32.join('C:', 'R&D', 'my work'), '"C:/R&D/my work"'],
  [win32.join('C:', '$old'), `'C:/$old'`],
])('%s is one word to Windows’ shells', (path, word) => expect(shellWord(path, true)).toBe(word));

test('the command in a student’s folder shows no shell a path', () => {
  const folder = join(temporaryFolder(), 'R&D');
  runKit(['init', folder], '.');
  const command = join(folder, 'node_modules', '.bin', 'kmeans-kit');
  expect(readFileSync(`${command}.cmd`, 'utf8')).toBe('@node "%~dp0kmeans-kit" %*\r\n');
  expect(spawnSync(process.execPath, [command, 'list'], { cwd: folder }).status).toBe(0);
});

test('a folder goes by its real name, whichever was typed', () => {
  const [real, other] = [temporaryFolder(), temporaryFolder()];
  symlinkSync(real, join(other, 'SHORT~1'), 'junction');
  expect(studentFolder(builtIn, join(other, 'SHORT~1'))).toBe(realpathSync.native(real));
});

test('a file that is held for a moment is still replaced', () => {
  const folder = temporaryFolder({
    'held.cjs': `const fs = require('fs'), { renameSync } = fs;
      let tries = 0;
      fs.renameSync = (...paths) => {
        if (tries++ % 3 < 2) throw Object.assign(new Error('held'), { code: 'EPERM' });
        renameSync(...paths);
      };`,
    'lloyd.ts': 'mine',
  });
  const args = ['--require', './held.cjs', resolve('dist/kmeans-kit.js'), 'reset', 'lloyd'];
  expect(spawnSync(process.execPath, args, { cwd: folder }).status).toBe(0);
  expect(readFileSync(join(folder, 'lloyd.ts'), 'utf8')).toContain('TODO');
});

test('with no terminal, watch mode says why it stops', () => {
  expect(student().kit('watch', 'warmup').stderr).toMatch(/needs a terminal[^]*Git Bash/);
});

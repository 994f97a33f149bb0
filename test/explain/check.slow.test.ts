import { expect, test } from 'vitest';
import { student } from '../cli/kit';
import { slipped } from './work';

test('check adds the place and the trace when it is asked to', () => {
  const { kit, write } = student();
  write('lloyd.ts', slipped('lloyd', ['total += gap', 'total = gap']));
  const checksWith = (...options) =>
    JSON.parse(kit('check', 'lloyd', '--json', ...options).stdout).lessons[0].checks;
  expect(checksWith()[0].where).toBeUndefined();
  expect(checksWith('--where')[0].where).toEqual({ file: 'lloyd.ts', line: 8, endLine: 8 });

  const { stdout } = kit('check', 'lloyd', '--where', '--trace');
  expect(stdout).toContain('8 │ total = gap * gap;');
  expect(stdout).toMatch(/after +total +j +gap +returns\n +line 6, pass 1 /);
});

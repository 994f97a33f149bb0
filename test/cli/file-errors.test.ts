import { join } from 'node:path';
import { expect, test } from 'vitest';
import { student } from './kit';

// Permissions would lock out neither root nor anyone on Windows, but a file in the way stops all.
test.each([
  [['init', join('lloyd.ts', 'work')]],
  [['report', 'warmup', '--out', join('lloyd.ts', 'report')]],
  [['cluster', 'table.csv', '--out', join('lloyd.ts', 'clusters')]],
  [['export', 'site', '--out', join('lloyd.ts', 'site')]],
  [['grade', '.', '--out', join('lloyd.ts', 'grades')]],
])('%j names the path and the cause, in words', (args) => {
  const { kit, write } = student();
  write('table.csv', 'a,b\n1,1\n2,1\n8,9\n9,9\n');
  const { status, stderr } = kit(...args);
  expect(status).toBe(2);
  expect(stderr).toMatch(/lloyd\.ts.*: (part of the path is a file|there is no such file)/);
  expect(stderr).not.toMatch(/\bE[A-Z]{4,}\b/);
});

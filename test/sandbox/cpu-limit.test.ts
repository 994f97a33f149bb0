import { expect, test } from 'vitest';
import { OUT_OF_TIME, withCpuLimit } from '../../src/sandbox/node/cpu-limit';

test('waiting does not count: a job that the clock stops is reset and run again', () => {
  let resets = 0;
  const sleep = () => Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
  expect(withCpuLimit(200, sleep, () => resets++)).toBe('timed-out');
  expect(resets).toBeGreaterThan(0);
});

test('working does', () => {
  const spin = () => {
    for (;;);
  };
  expect(withCpuLimit(20, spin)).toBe(OUT_OF_TIME);
});

import { setTimeout as pause } from 'node:timers/promises';
import { expect, test, vi } from 'vitest';
import { watchForSilence } from '../../src/sandbox/silence';

test('time that the process spends suspended does not count as a hang', async () => {
  const onSilence = vi.fn();
  watchForSilence(2, onSilence);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 3100);
  await pause(0);
  expect(onSilence).not.toHaveBeenCalled();
  await vi.waitFor(() => expect(onSilence).toHaveBeenCalledOnce(), 60_000);
});

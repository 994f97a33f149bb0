import { expect, test, vi } from 'vitest';
import { outboxOf } from '../../src/classroom/publish/outbox';
import { temporaryFolder } from '../support';

test('writing pages leaves a turn to the timer that keeps the folder locked', async () => {
  const outbox = outboxOf(temporaryFolder({ 'records/run.json': '' }), {});
  const turn = vi.fn();
  setImmediate(turn);
  await outbox.write('page.html', 'text');
  expect(turn).toHaveBeenCalled();
});

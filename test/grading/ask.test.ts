import { expect, test } from 'vitest';
import { askStudent } from '../../src/grading/calls/ask';
import { builtIn } from '../../src/kmeans/course';
import { recorded, withPrelude } from '../support';

/** Asks at once for the mean of each number, from a `mean` that starts with `code`. */
async function means(code, numbers) {
  const { submission, batches } = recorded({ 'warmup.ts': withPrelude('warmup', 'mean', code) });
  const report = { id: 'warmup', standIns: [], checks: [] };
  const ask = askStudent(submission, await builtIn.lessons[0].grader(), report, 200);
  const answers = await Promise.all(
    numbers.map((x) => ask({ fn: 'mean', args: [[x]] }).catch(({ message }) => message)),
  );
  return { answers, batches };
}

test('calls that are asked for at once share a batch, and each gets its own answer', async () => {
  const { answers, batches } = await means('if (values[0] === 2) throw Error("two");', [1, 2, 3]);
  expect(answers).toEqual([1, expect.stringContaining('two'), 3]);
  expect(batches).toHaveLength(1);
});

test('the calls behind a hang are told of it', async () => {
  const { answers } = await means('while (values[0] === 2);', [1, 2, 3]);
  const outOfTime = expect.stringContaining('ran out of time');
  expect(answers).toEqual([1, outOfTime, outOfTime]);
});

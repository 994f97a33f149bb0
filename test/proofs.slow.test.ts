import { describe, expect, test, vi } from 'vitest';
import { allProofs as proofs } from '../scripts/proofs';
import { proveStyles } from '../src/course/proofs/styles';
import { builtIn } from '../src/kmeans/course';
import { solutions, submit } from './support';

// The quick part: one seed that students never get. `npm run prove` does the whole.
const SEEDS = [2027];

describe.each(builtIn.lessons)('the graders of $id', (lesson) => {
  test.each([
    ['catch and name every known mistake', proofs.mistakes],
    ['give nothing for empty, zero and echoed results', proofs.lazy],
    ['pass every correct style', proofs.styles],
    ['pass the solution', proofs.solution],
    ['give nothing for the stub', proofs.stub],
    ['give the slow styles time enough', proofs.slow],
  ])('%s', async (_, proof) => {
    const { tried, faults } = await proof.run(builtIn, lesson, SEEDS);
    expect(faults).toEqual([]);
    expect(tried).toBeGreaterThan(0);
  });
});

test('every cheat loses points', async () => {
  const results = [];
  for (const lesson of builtIn.lessons)
    results.push(await proofs.cheats.run(builtIn, lesson, SEEDS));
  expect(results.flatMap(({ faults }) => faults)).toEqual([]);
  expect(results.some(({ tried }) => tried > 0)).toBe(true);
});

test('the styles are loaded afresh on each seed, or a long proof would fill the sandbox', async () => {
  const submission = submit(solutions);
  const open = vi.spyOn(submission, 'open');
  await proveStyles('warmup', builtIn, new Map([['reference', submission]]), [1, 2, 3]);
  expect(open).toHaveBeenCalledTimes(3 * (await builtIn.lessons[0].grader()).length);
});

import { expect, test } from 'vitest';
import { firstProblem } from '../../src/grading/report';
import { gradeFiles, solutions } from '../support';
import { placed, slipped } from './work';

const problemOf = async (lesson: string, text: string) =>
  firstProblem(await gradeFiles({ ...solutions, [`${lesson}.ts`]: text }, lesson));

test.for([
  ['export function assign', 'export default function assign', 'remove the word `default`'],
  ['let total = 0', 'let total\u200b = 0', 'Column 12 holds a zero-width space (U+200B)'],
  ['total += gap', 'total\u200d += gap', 'holds a zero-width joiner (U+200D)'],
  ['let total = 0', 'total = 0', 'needs declaring with `let`'],
])('%s, typed as %s', async ([from, to, advice]) => {
  expect((await problemOf('lloyd', slipped('lloyd', [from, to]))).message).toContain(advice);
});

test('a trial call that throws is blamed, and no place is searched for', async () => {
  const text = `${solutions['lloyd.ts']}console.log(assign([[1], [2]]));`;
  const { report, check } = await placed('lloyd', text);
  expect(firstProblem(report).place).toEqual({ file: 'lloyd.ts', line: text.split('\n').length });
  expect(check).toBeUndefined();
});

test.for([
  ['step < maxIterations && !converged', 'step < 10', 'loop-fixed-rounds'],
  ['maxIterations && !converged', 'maxIterations || !converged', 'loop-needs-both-reasons'],
])('%s, typed as %s, is %s', async ([from, to, id]) => {
  expect((await problemOf('lloyd', slipped('lloyd', [from, to]))).mistake.id).toBe(id);
});

test('a list that outlives the call gets a counterexample that repeats', async () => {
  const line = 'const centroids: number[][] = [];\n';
  const { counterexample, symptom } = await problemOf(
    'seeding',
    line +
      slipped(
        'seeding',
        [line, ''],
        ['while (centroids.length < k)', 'for (let i = 0; i < k; i++)'],
      ),
  );
  const [first, second] = counterexample.call.split(';\n');
  expect(second).toBe(first);
  expect(symptom).toContain('outlives the call');
});

test('a bias that only many rows reveal is shown on a few', async () => {
  const text = slipped('seeding', [
    'pickWeighted(weights, random)]',
    'pickWeighted(weights.map((w) => w ** 2), random)]',
  ]);
  expect((await problemOf('seeding', text)).counterexample.data.args[0]).toHaveLength(3);
});

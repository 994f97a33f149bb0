import { runInNewContext } from 'node:vm';
import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../src/grading/calls/random';
import { functionsIn, lessons, near, read } from './course';

test('the student and the solutions have the same types', () => {
  expect(read('starter/types.ts')).toBe(read('solutions/types.ts'));
});

describe.each(lessons)('$id', async ({ id }) => {
  const stub = await import(`../../starter/${id}.ts`);
  const solution = await import(`../../solutions/${id}.ts`);
  const functions = functionsIn(`starter/${id}.ts`);

  test('the stub and the solution export the same documented functions', () => {
    const names = functions.map(({ name }) => name).sort();
    expect(Object.keys(stub).sort()).toEqual(names);
    expect(Object.keys(solution).sort()).toEqual(names);
    expect(functionsIn(`solutions/${id}.ts`).map(({ signature }) => signature)).toEqual(
      functions.map(({ signature }) => signature),
    );
  });

  test.each(functions)('$name is left to the student', ({ name }) => {
    expect(stub[name]).toThrow(/^TODO$/);
  });

  test.each(functions)('the example of $name is true, whatever the seed', ({ name, comment }) => {
    const [, ...examples] = comment.split('@example');
    expect(examples).toHaveLength(1);
    const [code, result] = examples[0].split('// →');
    expect(code).toContain(`${name}(`);
    const expected = near(runInNewContext(`(${result.replaceAll('//', '')})`));

    for (let seed = 0; seed < 10; seed++) {
      const scope = { ...solution, Math: { random: seededRandom(seed) } };
      expect(runInNewContext(code, scope)).toEqual(expected);
    }
  });
});

import { expect, test } from 'vitest';
import { traceCall } from '../../src/explain/trace';
import { tableOf } from '../../src/explain/trace/table';
import { workOf } from './work';

const traceMean = (body: string, values: number[]) =>
  traceCall(
    workOf({ 'warmup.ts': `export function mean(values: number[]) {\n${body}\n}` }),
    'warmup',
    { fn: 'mean', args: [values] },
    'number',
  );

test('a trace has the variables after each pass, also of one that ends early', async () => {
  const trace = await traceMean(
    `let total = 0
    for (const x of values) {
      if (x < 0) continue
      const twice = 2 * x
      total += twice
    }
    return total`,
    [1, -2, 3],
  );
  expect(trace.outcome).toEqual({ kind: 'returned', value: 8 });
  expect(tableOf(trace, 'mean', ['values'])).toMatchObject({
    columns: ['after', 'total', 'x', 'twice', 'returns'],
    rows: [
      ['line 3, pass 1', '2', '1', '2', ''],
      ['line 3, pass 2', '2', '-2', '', ''],
      ['line 3, pass 3', '8', '3', '6', ''],
      ['line 1, at its end', '8', '', '', '8'],
    ],
  });
});

test('a callback counts as a loop', async () => {
  const { passes } = await traceMean('return values.reduce((sum, x) => sum + x, 0);', [4, 5]);
  expect(
    passes.map(({ kind, number, values, result }) => [kind, number, values.x, result]),
  ).toEqual([
    ['callback', 1, '4', '4'],
    ['callback', 2, '5', '9'],
    ['function', 0, undefined, '9'],
  ]);
});

test('a long trace keeps its ends and the first NaN', async () => {
  const body = 'let total = 0;\nfor (let i = 0; i < 90; i++) total += values[i];\nreturn total;';
  const { rows } = tableOf(await traceMean(body, Array(40).fill(1)), 'mean', ['values']);
  expect(rows.length).toBeLessThan(15);
  expect(rows[0]).toEqual(['line 3, pass 1', '1', '0', '']);
  expect(rows).toContainEqual(['line 3, pass 41', 'NaN', '40', '']);
  expect(rows).toContain('… 34 more rows');
});

test('an endless loop is ended by its count of steps', async () => {
  const trace = await traceMean('let i = 0;\nwhile (true) try { i++; } catch {}', [1]);
  expect(trace).toMatchObject({ outcome: { kind: 'timeout' }, isCut: true });
});

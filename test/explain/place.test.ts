import { expect, test } from 'vitest';
import { withPlaces } from '../../src/explain/place';
import { traceOf } from '../../src/explain/trace';
import { graded, placed, slipped, workOf } from './work';

const skipsFirst = slipped('lloyd', ['let j = 0; j < a.length', 'let j = 1; j < a.length']);

test('a wrong bound is placed, and nothing else in the report changes', async () => {
  const { check, report, after } = await placed('lloyd', skipsFirst);
  expect(check.where).toEqual({ file: 'lloyd.ts', line: 6, endLine: 6 });
  expect(check.whereNote).toBe(
    'Look at line 6 of lloyd.ts. What happens on the first pass of the loop, and on the last?',
  );
  const bare = after.checks.map((each) => ({ ...each, where: undefined, whereNote: undefined }));
  expect({ ...after, checks: bare }).toEqual(report);
  expect(after.checks.filter(({ where, followsFrom }) => where && followsFrom)).toEqual([]);
});

test('the search follows a call into a helper file, and the trace follows it there', async () => {
  const helper = 'export function gap(x: number, y: number) {\n  const d = x + y\n  return d\n}';
  const text = slipped('lloyd', ['a[j] - b[j]', 'gap2(a[j], b[j])']);
  const { check, work, grader } = await placed(
    'lloyd',
    `${text}import { gap as gap2 } from './gap';`,
    { 'gap.ts': helper },
  );
  expect(check.where.file).toBe('gap.ts');
  expect(check.where.line).toBe(2);
  expect(await traceOf(work, { id: 'lloyd', grader }, check)).toMatchObject({ function: 'gap' });
});

test('a variable outside the function is placed at its declaration', async () => {
  const text = `let total = 0;\n${slipped('lloyd', ['  let total = 0;\n', ''])}`;
  const { check } = await placed('lloyd', text);
  expect(check.where.line).toBe(1);
  expect(check.whereNote).toContain('`total` is outside the function');
});

test('hidden checks get no place and no trace', async () => {
  const work = workOf({ 'lloyd.ts': skipsFirst });
  const { seed, report, grader } = await graded(work, 'lloyd');
  const hidden = {
    ...report,
    checks: report.checks.map((check) => ({ ...check, hidden: true as const })),
  };
  expect(await withPlaces(work, grader, hidden, { seed })).toEqual(hidden);
  expect(await traceOf(work, { id: 'lloyd', grader }, hidden.checks[0])).toBeUndefined();
});

test('a search can be cancelled', async () => {
  const work = workOf({ 'lloyd.ts': skipsFirst });
  const { seed, report, grader } = await graded(work, 'lloyd');
  const controller = new AbortController();
  const search = withPlaces({ ...work, signal: controller.signal }, grader, report, { seed });
  controller.abort('saved');
  work.sandbox.close();
  await expect(search).rejects.toBe('saved');
});

test('a loop that does not end is placed', async () => {
  const { check } = await placed('lloyd', slipped('lloyd', ['j < a.length; j++', 'j < a.length;']));
  expect(check.where).toMatchObject({ line: 6, endLine: 6 });
  expect(check.whereNote).toContain('does not end');
});

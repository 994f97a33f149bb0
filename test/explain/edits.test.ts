import { expect, test } from 'vitest';
import { lineEditsOf } from '../../src/explain/edits';
import { compile } from '../../src/sandbox/compile';
import { solutions } from '../support';

test('the one-line edits of a function keep its types, and compile', () => {
  const source =
    solutions['warmup.ts'] +
    'export const last = (list: number[]): number => list[list.length - 1];';
  const lines = source.split('\n');
  const edits = [...lineEditsOf(source, 'last'), ...lineEditsOf(source, 'mean')];
  expect(edits.map(({ after }) => after)).toContain(
    'export const last = (list: number[]): number => list[list.length + 1];',
  );
  for (const { line, before, after } of edits) {
    expect(lines[line - 1]).toBe(before);
    expect(compile('a.ts', lines.with(line - 1, after).join('\n')).kind, after).toBe('compiled');
  }
});

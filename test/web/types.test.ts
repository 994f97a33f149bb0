import { expect, test } from 'vitest';
import { studentFiles } from '../../src/handout/student-files';
import { builtIn } from '../../src/kmeans/course';
import { surroundingsOf } from '../../src/web/export/surroundings';
import { typeService } from '../../src/web/types/service';
import { solutions } from '../support';

const ids = builtIn.lessons.map(({ id }) => id);
const service = typeService(surroundingsOf(studentFiles(builtIn, ids)));
const only = (text: string) => new Map([['mine.ts', text]]);
const problemsIn = (text: string) => service.problems(only(text), ['mine.ts']);

test('the solutions and the first script get no advice', () => {
  const paths = [...Object.keys(solutions), 'scratch.ts'];
  expect(service.problems(new Map(Object.entries(solutions)), paths)).toEqual([]);
});

test('a wrong type is placed, and a misspelt property names its function', () => {
  const text = 'let t: string = 0;\nexport const size = (a: number[]) => a.lenght;';
  const [wrong, typo] = problemsIn(text);
  expect(wrong).toMatchObject({ line: 1, typoIn: undefined });
  expect(typo).toMatchObject({ line: 2, typoIn: 'size' });
  expect(text.slice(...typo.range)).toBe('lenght');
});

test.each([
  ['plain JavaScript', 'export function f(a) { console.log(structuredClone(a)); }'],
  ['a syntax error', 'let t: string = 0; let = ;'],
  ['a lesson that the site leaves out', "export { assign } from './lloyd';"],
  ['the newest built-ins', 'new Map().getOrInsert(1, Iterator.concat([1]).toArray());'],
])('there is no advice on %s', (_, text) => expect(problemsIn(text)).toEqual([]));

test('it completes and describes', () => {
  const text = 'const a = [1]; a.';
  expect(service.completions(only(text), 'mine.ts', text.length)).toContainEqual({ label: 'map' });
  expect(service.describe(only(text), 'mine.ts', 6)).toEqual(['const a: number[]']);
});

import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { runInNewContext } from 'node:vm';
import { marked } from 'marked';
import { transform } from 'sucrase';
import temml from 'temml';
import { describe, expect, test, vi } from 'vitest';
import { datasets } from '../../datasets';
import { seededRandom } from '../../src/grading/calls/random';
import { valuesOf } from '../../src/scratch/library';
import { functionsIn, lessons, read, root } from './course';

const solutions = import.meta.glob('../../solutions/*.ts', { eager: true });
const texts = lessons.map(({ folder }) => `lessons/${folder}/README.md`);

function tokensIn(page: string) {
  const tokens = [];
  void marked.walkTokens(marked.lexer(read(page)), (token) => void tokens.push(token));
  return tokens;
}

test.each([...texts, 'lessons/README.md'])(
  'each picture and link in %s leads to a file',
  (page) => {
    const targets = tokensIn(page)
      .filter(({ href }) => href && !href.startsWith('https:'))
      .map(({ href }) => posix.join(posix.dirname(page), href));
    expect(targets).not.toHaveLength(0);
    expect(targets.filter((target) => !existsSync(new URL(target, root)))).toEqual([]);
  },
);

test.each([...texts, 'docs/scikit-learn.md'])('the script in %s runs on the solutions', (page) => {
  const { text } = tokensIn(page).findLast(({ lang }) => lang === 'ts');
  const show = vi.fn();
  const kit = {
    datasets: valuesOf(datasets()),
    seededRandom,
    plot: { scatter: show, line: show, image: show },
  };
  runInNewContext(transform(text, { transforms: ['typescript', 'imports'] }).code, {
    require: (name) =>
      name === 'kmeans-kit' ? kit : solutions[`../../solutions${name.slice(1)}.ts`],
    console: { log: show },
  });
  expect(show).toHaveBeenCalled();
  expect(String(show.mock.calls)).not.toMatch(/NaN|undefined/);
});

describe.each(lessons)('$id', ({ folder, id }) => {
  const text = read(`lessons/${folder}/README.md`);

  test('the text and the contents name every function', () => {
    for (const { name } of functionsIn(`starter/${id}.ts`)) {
      expect(text).toContain(`\`${name}(`);
      expect(read('lessons/README.md')).toContain(`\`${name}\``);
    }
  });

  test('the formulas are valid TeX', () => {
    const formulas = [...text.matchAll(/^\$\$(.+)\$\$$/gm)];
    expect(formulas).not.toHaveLength(0);
    for (const [, tex] of formulas) {
      expect(() => temml.renderToString(tex, { throwOnError: true })).not.toThrow();
    }
  });
});

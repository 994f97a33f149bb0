import { existsSync } from 'node:fs';
import { posix } from 'node:path';
import { marked } from 'marked';
import temml from 'temml';
import { describe, expect, test } from 'vitest';
import { functionsIn, lessons, read, root } from './course';
import { blocksIn, runScript } from './scripts';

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
  const [unfolded] = read(page).split('<details>');
  const { printed, plots } = runScript(blocksIn(unfolded, 'ts').at(-1));
  expect(printed.length + plots).toBeGreaterThan(0);
  expect(String(printed)).not.toMatch(/NaN|undefined/);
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

import { readFileSync, readdirSync } from 'node:fs';
import { expect } from 'vitest';

export const root = new URL('../../', import.meta.url);

export const read = (path: string) => readFileSync(new URL(path, root), 'utf8');

/** Each lesson's folder, such as `02-lloyd`, and its id, such as `lloyd`. */
export const lessons = readdirSync(new URL('lessons', root))
  .filter((name) => /^\d\d-/.test(name))
  .map((folder) => ({ folder, id: folder.slice(3) }));

/** The exported functions of a stub or a solution, in order, each with its doc comment. */
export function functionsIn(path: string) {
  const declaration = /^\/\*\*((?:(?!\*\/)[^])*)\*\/\nexport function ((\w+)[^]*?) \{\n/gm;
  return [...read(path).matchAll(declaration)].map(([, comment, signature, name]) => ({
    name,
    signature,
    comment: comment.replaceAll(/^ \* ?/gm, ''),
  }));
}

/** For `toEqual`: the same shape, with each number right to so many decimal places. */
export function near(expected: unknown, places = 8): unknown {
  if (typeof expected === 'number') return expect.closeTo(expected, places);
  if (Array.isArray(expected)) return expected.map((item) => near(item, places));
  if (typeof expected !== 'object' || expected === null) return expected;
  return Object.fromEntries(Object.entries(expected).map(([key, v]) => [key, near(v, places)]));
}

// Finds a lesson in exported bytes, minified or not.
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'acorn';
import { builtIn } from '../../src/kmeans/course';
import { stubs } from '../support';

/** Without what differs from bundle to bundle: short names, their chunk, and escapes. */
const skeleton = (code) =>
  code
    .replaceAll('\\', '')
    .replace(/(?<![\w$])[\w$]{1,2}(?![\w$])/g, '_')
    .replaceAll('_._', '_');

function compiledFunctions(standIn) {
  const { body } = parse(standIn, { ecmaVersion: 'latest', sourceType: 'module' });
  return body
    .filter(({ type }) => type === 'FunctionDeclaration')
    .map(({ start, end }) => standIn.slice(start, end));
}

async function partsOf({ id, grader, hints, standIn }) {
  const mistakes = (await grader()).flatMap((task) => task.mistakes ?? []);
  return {
    reference: compiledFunctions(standIn),
    // A short one may also be the end of another lesson's sentence.
    grader: mistakes.map(({ explanation }) => explanation).filter(({ length }) => length > 80),
    hints: Object.values(hints).flat(),
    stub: stubs[`${id}.ts`].match(/(?<=^ \* )[^"]{60,}?$/gm) ?? [],
  };
}

export const textUnder = (folder) =>
  readdirSync(folder, { recursive: true, withFileTypes: true })
    // The site's types.js is the TypeScript compiler, in which any short function has a look-alike.
    .filter((entry) => entry.isFile() && !/\.(png|woff2)$|^types\.js$/.test(entry.name))
    .map(({ parentPath, name }) => readFileSync(join(parentPath, name), 'utf8'))
    .join('\n');

/** What a text holds of each lesson, such as `lloyd reference`. What lessons share is the first's. */
export async function tracesIn(text) {
  const haystack = skeleton(text);
  const seen = new Set();
  const found = [];
  for (const lesson of builtIn.lessons) {
    for (const [part, texts] of Object.entries(await partsOf(lesson))) {
      const own = texts.map(skeleton).filter((each) => !seen.has(each));
      own.forEach((each) => seen.add(each));
      // A file is in a bundle or not, so a few of its texts tell.
      if (own.slice(0, 12).some((each) => haystack.includes(each)))
        found.push(`${lesson.id} ${part}`);
    }
  }
  return found;
}

/** These parts of each lesson up to `last`. */
export const upTo = (last, parts = ['reference', 'grader', 'hints', 'stub']) =>
  builtIn.lessons.slice(0, last + 1).flatMap(({ id }) => parts.map((part) => `${id} ${part}`));

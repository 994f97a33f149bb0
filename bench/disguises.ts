// Ways to hide a copy, done by other tools than those that look for one.
import { parse } from 'acorn';
import { minifySync } from 'rolldown/utils';
import { transform } from 'sucrase';
import { stripTypes } from '../src/sandbox/strip-types';

type Disguise = (text: string) => string;

function reprinted(text: string, compress: boolean): string {
  const options = { module: true, compress, codegen: { removeWhitespace: false } };
  return minifySync('copy.js', stripTypes(text), options).code;
}

/** Every variable renamed, comments and types gone, and laid out afresh. */
const renamed: Disguise = (text) => reprinted(text, false);

export const reordered: Disguise = (text) => {
  const code = renamed(text);
  const { body } = parse(code, { ecmaVersion: 'latest', sourceType: 'module' });
  const statements = body.map(({ start, end }) => code.slice(start, end));
  return statements.reverse().join('\n// My own work.\n');
};

/** An idle line before every `nth` statement in a function. */
const padded =
  (nth: number, line: (n: number) => string): Disguise =>
  (text) => {
    let seen = 0;
    return reordered(text).replace(/^(?=\t+(const|let|for|if|while|return)\b)/gm, () =>
      ++seen % nth === 0 ? `${line(seen)}\n` : '',
    );
  };

/** With imports called as `tsc` calls them: `(0, lloyd.assign)(…)`. */
const commonJs: Disguise = (text) =>
  transform(stripTypes(text), {
    transforms: ['imports'],
    disableESTransforms: true,
  }).code.replaceAll(/(\w+\.\w+)\.call\(void 0, /g, '(0, $1)(');

export const DISGUISES: Record<string, Disguise> = {
  'renamed, reformatted, comments and types removed': renamed,
  'that, and functions reordered': reordered,
  'that, and an unused variable before every statement': padded(1, (n) => `var idle${n} = ${n};`),
  'that, and an idle call before every third statement': padded(3, (n) => `Math.abs(${n % 7});`),
  'rewritten by an optimising minifier': (text) => reprinted(text, true),
  'compiled to CommonJS, and minified': (text) => reprinted(commonJs(text), true),
};

export const disguised = (
  code: Readonly<Record<string, string>>,
  disguise: Disguise,
): Record<string, string> =>
  Object.fromEntries(Object.entries(code).map(([name, text]) => [name, disguise(text)]));

import { parse } from 'acorn';
import { transform } from 'sucrase';
import { linesIn } from '../common/lines';
import type { Unreadable } from '../grading/submission';
import { MAX_FILE_CHARACTERS, MODULE_PARAMETERS } from './sandbox';
import { syntaxProblem, type ParseError } from './syntax-problem';

export type Compiled = { kind: 'compiled'; code: string; imports: string[] } | Unreadable;

export type Compile = (file: string, text: string) => Compiled;

const NAMESPACE = /^\s*(export\s+)?(namespace|module)\s+[\w$.]+\s*(\{|$)/;

function unreadable(file: string, line: number, problem: string): Unreadable {
  return { kind: 'unreadable', message: `${file}:${line}: ${problem}`, place: { file, line } };
}

const toCommonJs = (text: string): string =>
  transform(text, { transforms: ['typescript', 'imports'], disableESTransforms: true }).code;

function errorIn(text: string): ParseError | undefined {
  try {
    toCommonJs(text);
    return undefined;
  } catch (error) {
    return error as ParseError;
  }
}

function syntaxError(file: string, lines: readonly string[], error: unknown): Unreadable {
  if (!(error instanceof SyntaxError)) {
    return { kind: 'unreadable', message: `${file} is nested too deeply, or is not TypeScript.` };
  }
  const { line, problem } = syntaxProblem(lines, error, errorIn);
  return unreadable(file, line, problem);
}

/** Sucrase lets many errors through. The engine finds them fast, but only Acorn says where. */
function assertValid(code: string): void {
  try {
    new Function(...MODULE_PARAMETERS, code);
  } catch (error) {
    parse(code, { ecmaVersion: 'latest' });
    throw error;
  }
}

export function importsOf(code: string): string[] {
  return [...code.matchAll(/\brequire\(\s*['"`]([^'"`\n]+)['"`]\s*\)/g)].map((match) => match[1]);
}

/** TypeScript or JavaScript to CommonJS, line for line. Nothing is run. */
export const compile: Compile = (file, text) => {
  if (text.length > MAX_FILE_CHARACTERS) {
    const limit = MAX_FILE_CHARACTERS.toLocaleString('en');
    return { kind: 'unreadable', message: `${file} is over the limit of ${limit} characters.` };
  }
  const lines = linesIn(text.replace(/^\uFEFF/, '').replace(/^#!/, '//'));
  try {
    const code = toCommonJs(lines.join('\n'));
    // Sucrase drops a namespace without a word. One in a comment or a string would still be there.
    const output = code.split('\n');
    const dropped = lines.findIndex(
      (line, i) => NAMESPACE.test(line) && !/namespace|module/.test(output[i]),
    );
    if (dropped >= 0) {
      return unreadable(file, dropped + 1, '`namespace` is not supported. A plain object will do.');
    }
    // In a block of its own, the student's code may declare a `module` too.
    const body = `'use strict';{${code}\n}`;
    assertValid(body);
    return { kind: 'compiled', code: body, imports: importsOf(code) };
  } catch (error) {
    return syntaxError(file, lines, error);
  }
};

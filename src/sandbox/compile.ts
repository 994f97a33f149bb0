import { parse, Parser, type Program } from 'acorn';
import { linesIn } from '../common/lines';
import type { Unreadable } from '../grading/calls/submission';
import { moduleCode, type ModuleCode } from './module-code';
import { MAX_FILE_CHARACTERS, MODULE_PARAMETERS } from './sandbox';
import { stripTypes } from './strip-types';
import { syntaxProblem, type ParseError } from './syntax-problem';

export type Compiled = ({ kind: 'compiled' } & ModuleCode) | Unreadable;

export type Compile = (file: string, text: string) => Compiled;

const NAMESPACE = /^[ \t]*(export\s+)?(namespace|module)\s+[\w$.]+\s*(\{|$)/;

function unreadable(file: string, line: number, problem: string): Unreadable {
  return { kind: 'unreadable', message: `${file}:${line}: ${problem}`, place: { file, line } };
}

function errorIn(text: string): ParseError | undefined {
  try {
    stripTypes(text);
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

/** Acorn's search for a name that is declared twice is quadratic, so that is left to the engine. */
class QuickParser extends Parser {
  declareName(): void {}
  checkLocalExport(): void {}
}

/** Brackets are kept as nodes, so that a node's range is all of its text. */
export const parseModule = (code: string): Program =>
  QuickParser.parse(code, {
    ecmaVersion: 'latest',
    sourceType: 'module',
    allowReturnOutsideFunction: true,
    preserveParens: true,
    ranges: true,
  });

/** Refuses a name that is declared twice, top-level `await` and `import.meta`. */
function assertFitsFunction(code: string): void {
  try {
    new Function(...MODULE_PARAMETERS, code);
  } catch (error) {
    // The engine finds it fast, but only Acorn says where.
    parse(code, { ecmaVersion: 'latest', allowReturnOutsideFunction: true });
    throw error;
  }
}

/** A file's lines, without what may stand before the code. */
export const codeLinesIn = (text: string): string[] =>
  linesIn(text.replace(/^\uFEFF/, '').replace(/^#!/, '//'));

/** TypeScript or JavaScript to a function's body, line for line. Nothing is run. */
export const compile: Compile = (file, text) => {
  if (text.length > MAX_FILE_CHARACTERS) {
    const limit = MAX_FILE_CHARACTERS.toLocaleString('en');
    return { kind: 'unreadable', message: `${file} is over the limit of ${limit} characters.` };
  }
  const lines = codeLinesIn(text);
  try {
    const code = stripTypes(lines.join('\n'));
    // Sucrase drops a namespace without a word. One in a comment or a string would still be there.
    const output = code.split('\n');
    const dropped = lines.findIndex(
      (line, i) => NAMESPACE.test(line) && !/namespace|module/.test(output[i]),
    );
    if (dropped >= 0) {
      return unreadable(file, dropped + 1, '`namespace` is not supported. A plain object will do.');
    }
    const compiled = moduleCode(code, parseModule(code));
    assertFitsFunction(compiled.code);
    return { kind: 'compiled', ...compiled };
  } catch (error) {
    return syntaxError(file, lines, error);
  }
};

// Cuts one function out of a student's files, with all that it needs. What is printed is what is run.
import { parse, type AnyNode, type Comment } from 'acorn';
import type { Variable } from 'eslint-scope';
import type { Lesson } from '../course/course';
import { declarationOf, holds, javaScriptOf, parseCode, type Code } from '../explain/code/code';
import { memo } from '../sandbox/memo';
import { findFile, stemOf, targetOf } from '../sandbox/resolve';
import type { StudentFiles } from '../sandbox/sandbox';
import { applyEdits, isFunction, nodesIn, type Edit } from '../sandbox/syntax-tree';

const MOST_ROWS = 25;
const ROW_WIDTH = 92;
const LONGEST_FILE = 60_000;

export interface Excerpt {
  /** JavaScript, without comments, logging or empty lines. */
  lines: string[];
  /** The top-level functions and constants in it. */
  names: string[];
  /** What it takes from earlier lessons. */
  given: { lesson: Lesson; name: string }[];
}

class Tangled extends Error {}

const codeOf = memo((file: string, text: string) => parseCode(file, javaScriptOf(text)));

/** Comments and logged text could give an answer away. */
function linesOf(text: string): string[] {
  const comments: Comment[] = [];
  const options = { ecmaVersion: 'latest', sourceType: 'module' } as const;
  const without = (parts: readonly AnyNode[] | Comment[]): Edit[] =>
    parts.map(({ start, end }) => ({ start, end, text: '' }));
  parse(text, { ...options, onComment: comments });
  const bare = applyEdits(text, without(comments));
  const nodes = nodesIn(parse(bare, options));
  const logs = nodes
    .flatMap((node) => (node.type === 'BlockStatement' ? node.body : []))
    .filter(
      ({ type, start }) => type === 'ExpressionStatement' && bare.startsWith('console.', start),
    );
  const outermost = logs.filter((log) => !logs.some((other) => other !== log && holds(other, log)));
  // Without their types, parameters that had a line each fit on one.
  const heads = nodes.filter(isFunction).map(({ start, body }) => bare.slice(start, body.start));
  const joined = (head: string): string =>
    head
      .replace(/\(\s+/, '(')
      .replace(/,?\s+\)/, ')')
      .replace(/\s+/g, ' ');
  return heads
    .reduce(
      (code, head) => code.replace(head, () => joined(head)),
      applyEdits(bare, without(outermost)),
    )
    .split('\n')
    .map((line) => line.replaceAll('\t', '  ').trimEnd())
    .filter((line) => line !== '');
}

/** Or why there is none, to follow the function's name. `earlier` are the lessons before `file`. */
export function excerptOf(
  files: StudentFiles,
  file: string,
  fn: string,
  earlier: readonly Lesson[],
): Excerpt | string {
  const statements = new Map<AnyNode, string>();
  const given = new Map<string, Lesson>();
  const seen = new Set<Variable>();

  function takeFrom(stem: string | undefined, name: string): void {
    const lesson = earlier.find(({ id }) => id === stem?.toLowerCase());
    if (lesson && Object.hasOwn(lesson.functions, name)) return void given.set(name, lesson);
    const path = stem && findFile(files, stem);
    const text = path && files.get(path);
    if (!path || !text || text.length > LONGEST_FILE) throw new Tangled();
    const code = codeOf(path, text);
    const variable = code.variablesAt(code.tree).find((each) => each.name === name);
    if (!variable) throw new Tangled();
    take(code, variable);
  }

  function take(code: Code, variable: Variable): void {
    if (seen.size === seen.add(variable).size) return;
    const [, parent] = code.pathOf(declarationOf(variable));
    const top = code.pathOf(parent).at(-2)!;
    if (top.type === 'ImportDeclaration') {
      const isPlain = parent.type === 'ImportSpecifier' && code.textOf(parent) === variable.name;
      if (!isPlain) throw new Tangled();
      return takeFrom(targetOf(code.file, String(top.source.value)), variable.name);
    }
    for (const other of code.variablesAt(code.tree)) {
      if (other.references.some(({ identifier }) => holds(top, identifier as AnyNode)))
        take(code, other);
    }
    statements.set(top, code.textOf(top).replace(/^export\s+(default\s+)?/, ''));
  }

  let lines: string[];
  try {
    takeFrom(stemOf(file), fn);
    lines = linesOf([...statements.values()].join('\n'));
  } catch (error) {
    // Two files may declare the same name.
    if (!(error instanceof Tangled || error instanceof SyntaxError)) throw error;
    return 'cannot be printed apart from its file';
  }
  const rows = lines.reduce((sum, { length }) => sum + Math.ceil(length / ROW_WIDTH), 0);
  if (rows + 2 * given.size > MOST_ROWS) return 'is too long for a page';
  return {
    lines,
    names: [...seen].map(({ name }) => name).filter((name) => !given.has(name)),
    given: [...given].map(([name, lesson]) => ({ lesson, name })),
  };
}

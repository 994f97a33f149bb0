import { invisibleIn } from '../common/invisible';

/** What is wrong, for a beginner, and on which line. */
export interface SyntaxProblem {
  line: number;
  problem: string;
}

export type ParseError = SyntaxError & { loc?: { line: number }; pos?: number };

/** Gives what stops the parser in this code, if anything does. */
type Parse = (code: string) => ParseError | undefined;

/** Causes that show on the offending line. Tried only once the parser has stopped there. */
const KNOWN: [RegExp, string][] = [
  [/\bimport\s*\.\s*meta\b/, '`import.meta` is not available in graded files.'],
  [/\baccessor\s+[#\w$]/, '`accessor` is not supported. A plain field will do.'],
  [/\bawait\b/, 'Top-level `await` is not supported, nor is `await` outside an async function.'],
  [/^(<{7}|={7}|>{7})/, 'This line is left over from a merge conflict.'],
  [/^[^/]*[‘’“”]/, 'Code needs straight quotes, and this line has curly ones.'],
  [
    /^[^/'"`]*[−–×·²≤≥≠]/,
    'This line has a sign from print. Code needs plain ones: - * ** <= >= !==',
  ],
  [/^\s*#\s/, 'Syntax error: a comment starts with //, not with #.'],
  [/(^|[=(,]|return)\s*-\s*[\w.[\]]+\s*\*\*/, 'Syntax error: write -(x ** 2) or (-x) ** 2.'],
  [/^}\s*$/, 'Syntax error: is there a } too many above, or an unfinished line?'],
];

const DECLARATION = /^(export|function) /;

/** The index of the first declaration that does not parse by itself. A parser only notices at the end. */
function firstUnclosed(lines: readonly string[], parse: Parse): number | undefined {
  const starts = [...lines.keys()].filter((i) => i === 0 || DECLARATION.test(lines[i]));
  return starts.find((start, i) => parse(lines.slice(start, starts[i + 1]).join('\n')));
}

/** Sucrase blames an error inside `(a, b) => …` on the arrow. After `_ =>` it finds the place. */
function innermost(text: string, error: ParseError, parse: Parse): ParseError {
  const { pos = 0 } = error;
  if (pos === 0 || !text.startsWith('=>', pos)) return error;
  const rest = `${text.slice(0, pos - 1).replace(/./g, ' ')}_${text.slice(pos)}`;
  const inner = parse(rest);
  return inner?.pos && inner.pos > pos ? innermost(rest, inner, parse) : error;
}

export function syntaxProblem(
  lines: readonly string[],
  outermost: ParseError,
  parse: Parse,
): SyntaxProblem {
  const error = innermost(lines.join('\n'), outermost, parse);
  const line = error.loc?.line ?? 1;
  const isAtEnd = line >= lines.length && (error.pos ?? 0) >= lines.join('\n').trimEnd().length;
  const unclosed = isAtEnd ? firstUnclosed(lines, parse) : undefined;
  if (unclosed !== undefined) {
    return {
      line: unclosed + 1,
      problem: 'Syntax error: what starts here is never closed. Is a } missing?',
    };
  }
  const hidden = /Unexpected character/.test(error.message) && invisibleIn(lines[line - 1] ?? '');
  const stray = /'(.+)'/su.exec(error.message)?.[1] ?? '';
  if (hidden && invisibleIn(stray)) {
    return {
      line,
      problem: `Column ${hidden.column} holds ${hidden.name}, which cannot be seen. Delete it, or type the line afresh.`,
    };
  }
  const known = KNOWN.find(([pattern]) => pattern.test(lines[line - 1] ?? ''));
  const problem = known?.[1] ?? `Syntax error: ${error.message.replace(/ \(\d+:\d+\)$/, '')}`;
  return { line, problem };
}

import { clip } from '../../grading/values/show';
import type { CallTrace, Pass } from './trace-call';

const MAX_ROWS = 12;
const MAX_VARIABLES = 6;
const MAX_CELL = 36;
const FIRST_ROWS = 5;
const BAD_VALUE = /\b(NaN|undefined)\b/;

/** A call's way through one function, short enough to read. All of it is plain text. */
export interface Trace {
  /** The call, as code. */
  call: string;
  file: string;
  /** The function whose variables it shows: the one that was called, or a helper. */
  function: string;
  /** The first heads a column that says when, such as "line 8, pass 2". The rest are variables. */
  columns: string[];
  /** A cell for each column, empty for a variable out of sight. Or a sentence on rows left out. */
  rows: (string[] | string)[];
}

function momentOf({ kind, line, number }: Pass): string {
  return kind === 'function' ? `line ${line}, at its end` : `line ${line}, pass ${number}`;
}

/** A loop's variables tell more than those that stay as they are, and the arguments are in the call. */
function variablesOf(passes: readonly Pass[], parameters: readonly string[]): string[] {
  const names = [...new Set(passes.flatMap(({ values }) => Object.keys(values)))];
  const changes = (name: string): boolean =>
    new Set(passes.map(({ values }) => values[name]).filter(Boolean)).size > 1;
  const steady = names.filter((name) => !changes(name) && !parameters.includes(name));
  const chosen = [...names.filter(changes), ...steady].slice(0, MAX_VARIABLES);
  return names.filter((name) => chosen.includes(name));
}

/** A one-line callback is a detail beside a real loop, and so is one inside another on its line. */
function withoutDetails(passes: readonly Pass[]): Pass[] {
  const hasLoop = passes.some(({ kind }) => kind === 'loop');
  const onLine = Map.groupBy(
    passes.filter(({ depth }) => depth > 0),
    ({ line }) => line,
  );
  return passes.filter(({ kind, line, endLine, depth }) => {
    if (kind === 'loop' || depth === 0 || line < endLine) return true;
    return !hasLoop && onLine.get(line)!.every((other) => other.depth >= depth);
  });
}

/** Drops the loops that make the most passes, which are the inner ones, while others are left. */
function outerPasses(passes: readonly Pass[], keep: Pass | undefined): readonly Pass[] {
  const loops = Map.groupBy(passes, ({ line, depth }) => `${line} ${depth}`);
  const [busiest] = [...loops.values()].sort((a, b) => b.length - a.length);
  const rest = passes.filter((pass) => pass === keep || !busiest.includes(pass));
  const isEnough = rest.filter(({ kind }) => kind !== 'function').length > 2;
  const isShorter = rest.length < passes.length;
  return passes.length > MAX_ROWS && isEnough && isShorter ? outerPasses(rest, keep) : passes;
}

/** The first rows, the last, and those around the first value that is not a number. */
function rowsThatMatter(count: number, bad: number): number[] {
  const all = Array.from({ length: count }, (_, i) => i);
  const wanted = [...all.slice(0, FIRST_ROWS), bad - 1, bad, ...all.toReversed()];
  const kept = [...new Set(wanted.filter((i) => i >= 0))].slice(0, MAX_ROWS);
  return kept.sort((a, b) => a - b);
}

/** The table of one function's passes. `parameters` are shown only if they change. */
export function tableOf(
  { passes: all, isCut }: CallTrace,
  owner: string,
  parameters: readonly string[],
): Omit<Trace, 'call'> | undefined {
  const own = withoutDetails(all.filter((pass) => pass.owner === owner));
  if (own.length === 0) return undefined;
  const bad = own.find(({ values, result }) =>
    BAD_VALUE.test(`${Object.values(values)} ${result ?? ''}`),
  );
  const passes = outerPasses(own, bad);
  const kept = rowsThatMatter(passes.length, bad ? passes.indexOf(bad) : -1);
  const shown = kept.map((i) => passes[i]);
  const variables = variablesOf(shown, parameters);
  const hasResults = shown.some(({ result }) => result !== undefined);

  const rows = kept.flatMap((i, at): Trace['rows'] => {
    const { values, result = '' } = passes[i];
    const cells = variables.map((name) => (Object.hasOwn(values, name) ? values[name] : ''));
    const row = [momentOf(passes[i]), ...cells, ...(hasResults ? [result] : [])];
    const skipped = i - (kept[at - 1] ?? -1) - 1;
    const gap = skipped > 0 ? [`… ${skipped} more ${skipped === 1 ? 'row' : 'rows'}`] : [];
    return [...gap, row.map((cell) => clip(cell, MAX_CELL))];
  });
  return {
    file: own[0].file,
    function: owner,
    columns: ['after', ...variables, ...(hasResults ? ['returns'] : [])],
    rows: isCut ? [...rows, '… and it goes on'] : rows,
  };
}

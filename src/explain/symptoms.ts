import type { Task } from '../grading/checks/grader';
import { isAlike, isClose } from '../grading/values/compare';
import { hasFields } from '../grading/values/shape';
import { show } from '../grading/values/show';
import { inPlaceOf, isQuick, type Behaviour } from './behaviour';

/** One probe input: what the reference gives, and what the student's function gives. */
interface Pair {
  args: readonly unknown[];
  want: unknown;
  got: unknown;
  right: boolean;
}

/** Fewer cases than this are a coincidence, not a pattern. */
const ENOUGH = 4;
/** Past a threshold, at least this share must be wrong for the threshold to be worth naming. */
const MOSTLY = 0.6;

/** The numbers in a value, or NaN for anything else in it. */
function numbersIn(value: unknown): number[] {
  if (Array.isArray(value)) return value.flatMap(numbersIn);
  return [typeof value === 'number' ? value : NaN];
}

/** Whether each returned number is `relation` of the right one, on every input. */
function holds(pairs: Pair[], relation: (want: number, pair: Pair) => number): boolean {
  return pairs.every((pair) => {
    const [want, got] = [numbersIn(pair.want), numbersIn(pair.got)];
    return want.length === got.length && want.every((x, i) => isClose(relation(x, pair), got[i]));
  });
}

function arithmetic(pairs: Pair[], { parameters }: Task): string | undefined {
  const wrong = pairs.find(({ right }) => !right)!;
  const [wants, gots] = [numbersIn(wrong.want), numbersIn(wrong.got)];
  const i = wants.findIndex((want, j) => !isClose(want, gots[j]));
  const [factor, gap] = [gots[i] / wants[i], gots[i] - wants[i]];
  const n = ({ args }: Pair): number => (Array.isArray(args[0]) ? args[0].length : NaN);
  const relations: [string, (want: number, pair: Pair) => number][] = [
    [show(gots[i]), () => gots[i]],
    ['the right one with its sign flipped', (want) => -want],
    [`${show(factor)} times the right one`, (want) => want * factor],
    [`${show(Math.abs(gap))} too ${gap > 0 ? 'high' : 'low'}`, (want) => want + gap],
    [`the right one times the length of \`${parameters[0]}\``, (want, pair) => want * n(pair)],
    [`the right one divided by the length of \`${parameters[0]}\``, (want, pair) => want / n(pair)],
    ['the square of the right one', (want) => want * want],
    ['the square root of the right one', (want) => Math.sqrt(want)],
  ];
  const found = relations.find(([, relation]) => holds(pairs, relation));
  return found && `every number that it returned was ${found[0]}.`;
}

function arrangement(pairs: Pair[]): string | undefined {
  const always = (rearrange: (want: unknown[][]) => unknown): boolean =>
    pairs.every(({ want, got }) => Array.isArray(want) && isAlike(rearrange(want), got));
  const transposed = (rows: unknown[][]): unknown =>
    Array.isArray(rows[0]) && rows[0].map((_, j) => rows.map((row) => row[j]));
  if (always(transposed)) return 'its rows and columns were always swapped.';
  if (always((want) => want.toReversed())) return 'its order was always reversed.';
  if (always((want) => want.slice(1))) return 'it always lacked the first entry.';
  if (always((want) => want.slice(0, -1))) return 'it always lacked the last entry.';
  return undefined;
}

const lengthOf = (value: unknown): number => (Array.isArray(value) ? value.length : NaN);

function size(pairs: Pair[], { parameters }: Task): string | undefined {
  if (pairs.every(({ want, got }) => Object.is(lengthOf(want), lengthOf(got)))) return undefined;
  const lengths: [string, (pair: Pair) => number][] = [
    ['no entries', () => 0],
    ['one entry', () => 1],
    ['one entry too many', ({ want }) => lengthOf(want) + 1],
    ['one entry too few', ({ want }) => lengthOf(want) - 1],
    ...parameters.map((name, i): [string, (pair: Pair) => number] => [
      `as many entries as \`${name}\``,
      ({ args }) => lengthOf(args[i]),
    ]),
  ];
  const found = lengths.find(([, length]) =>
    pairs.every((pair) => lengthOf(pair.got) === length(pair)),
  );
  return found && `it always had ${found[0]}.`;
}

/** What a variable that is not reset leaves behind. */
function laterEntries(pairs: Pair[]): string | undefined {
  const isRightAt = (i: number): boolean[] =>
    pairs.map(
      ({ want, got }) =>
        lengthOf(want) === lengthOf(got) && isAlike((want as unknown[])[i], (got as unknown[])[i]),
    );
  const oftenWrong =
    isRightAt(1).filter((right) => !right).length >=
    MOSTLY * pairs.filter(({ want }) => lengthOf(want) > 1).length;
  if (!isRightAt(0).every(Boolean) || !oftenWrong) return undefined;
  return 'its first entry was always right, and the second was mostly wrong. What is different on the second round?';
}

const showsPattern = (pairs: Pair[]): boolean =>
  pairs.filter(({ right }) => !right).length >= ENOUGH;

function valuePattern(pairs: Pair[], task: Task): string | undefined {
  if (!showsPattern(pairs)) return undefined;
  return arithmetic(pairs, task) ?? arrangement(pairs) ?? size(pairs, task) ?? laterEntries(pairs);
}

/** For a result with fields: the only one that is ever wrong, and how. */
function fieldPattern(pairs: Pair[], task: Task): string | undefined {
  const pairsIn = (field: string): Pair[] =>
    pairs.map((pair) => {
      const [want, got] = [pair.want, pair.got].map(
        (value) => (value as Record<string, unknown>)[field],
      );
      return { ...pair, want, got, right: isAlike(got, want) };
    });
  const wrong = Object.keys(task.returns).filter((field) =>
    pairsIn(field).some(({ right }) => !right),
  );
  if (wrong.length !== 1 || !showsPattern(pairs)) return undefined;
  const how = valuePattern(pairsIn(wrong[0]), task);
  return `only \`${wrong[0]}\` was ever wrong.${how ? ` There, ${how}` : ''}`;
}

/** Ways to measure an argument, and the words for what is measured. */
const MEASURES: [(arg: unknown) => number, (name: string) => string][] = [
  [(arg) => (typeof arg === 'number' ? arg : NaN), (name) => name],
  [(arg) => (Array.isArray(arg) ? arg.length : NaN), (name) => `the length of ${name}`],
  [
    (arg) => (Array.isArray(arg) && Array.isArray(arg[0]) ? arg[0].length : NaN),
    (name) => `the number of columns in ${name}`,
  ],
  [
    (arg) => (Array.isArray(arg) && typeof arg[0] !== 'object' ? new Set(arg).size : NaN),
    (name) => `the number of different values in ${name}`,
  ],
];

/** "Right up to k = 2", and the like. */
function threshold(pairs: Pair[], { parameters }: Task): string | undefined {
  const wrong = pairs.filter(({ right }) => !right);
  const candidates = parameters.flatMap((name, i) =>
    MEASURES.map(([measure, phrase]) => {
      const firstWrong = Math.min(...wrong.map(({ args }) => measure(args[i])));
      const below = pairs.map(({ args }) => measure(args[i])).filter((size) => size < firstWrong);
      const limit = `${new Set(below).size > 1 ? 'at most ' : ''}${Math.max(...below)}`;
      return { below: below.length, text: `${phrase(`\`${name}\``)} was ${limit}` };
    }),
  );
  const [best] = candidates.sort((a, b) => b.below - a.below);
  const beyond = pairs.length - best.below;
  if (best.below < ENOUGH || wrong.length < MOSTLY * beyond) return undefined;
  const share = wrong.length === beyond ? 'all' : wrong.length;
  return `In our trials it was right whenever ${best.text}, and wrong in ${share} of the other ${beyond}.`;
}

/** A pattern that the student's wrong results really show, for when no known mistake fits. */
export async function symptomOf(task: Task, student: Behaviour): Promise<string | undefined> {
  const pairs: Pair[] = [];
  // What a probe derives from results is not what the student returned, so it only counts as
  // right or wrong.
  const plain: Pair[] = [];
  // Slow probes make few calls, too few for a pattern.
  for (const probe of task.probes.filter(isQuick)) {
    for (const got of await student(probe)) {
      const want = await inPlaceOf(got, task, task.reference);
      const { args } = got.sample.calls[0];
      const pair = { args, want, got: got.seen, right: isAlike(got.seen, want, probe.tolerance) };
      pairs.push(pair);
      if (!probe.observe) plain.push(pair);
    }
  }
  const exact = (hasFields(task.returns) ? fieldPattern : valuePattern)(plain, task);
  if (exact) return `In our trials, ${exact}`;
  return showsPattern(pairs) ? threshold(pairs, task) : undefined;
}

import { check, count, describeCalls, show, words, type Call, type Judgement } from 'kmeans-kit';
import * as solution from '../../solutions/cancer';
import {
  eachCall,
  isBeyondLuck,
  manyCalls,
  manyCallsTwice,
  QUARTER_OR_THIRD,
  repeats,
  setsVary,
  sharesFit,
  withSeeds,
  type Odds,
} from '../shared/chance';
import { each } from '../shared/judges';
import { upTo } from '../shared/lists';

export type Split = ReturnType<typeof solution.splitRows>;

/** So many calls that split `rows` rows, of which `tested` are for the test set. */
export interface Deals {
  rows: number;
  tested: number;
  times: number;
}

const student = describeCalls(solution);

export const callSplits = ({
  rows,
  tested,
  times,
  seed,
}: Deals & { seed: number }): Call<Split>[] =>
  manyCalls(times, seed, (random) => student.splitRows(rows, tested, random));

function dealsEachOnce({ train, test }: Split, { rows, tested }: Deals): Judgement {
  const dealt = [...train, ...test];
  const stray = dealt.find((i) => !Number.isInteger(i) || i < 0 || i >= rows);
  const seen = new Set<number>();
  const twice = dealt.find((i) => seen.size === seen.add(i).size);
  const message =
    (stray !== undefined && `${show(stray)} is not an index from 0 to ${rows - 1}.`) ||
    (twice !== undefined && `Index ${twice} is dealt twice.`) ||
    (test.length !== tested &&
      `test has ${count(test.length, 'index', 'indices')}, but should have ${tested}.`) ||
    (seen.size < rows && `Index ${upTo(rows).find((i) => !seen.has(i))} is in neither list.`);
  const expected = words(`each of 0 to ${rows - 1} once, with ${tested} of them in test`);
  return message ? { message, expected } : undefined;
}

/** Each possible test set, for a few rows. */
function setOdds({ rows, tested }: Deals): Odds<Split>[] {
  const sets = upTo(2 ** rows)
    .map((bits) => upTo(rows).filter((i) => bits & (1 << i)))
    .filter(({ length }) => length === tested);
  return sets.map((set) => ({
    what: `the test set ${show(set)}`,
    chance: 1 / sets.length,
    happened: ({ test }) => set.every((i) => test.includes(i)),
  }));
}

/** Stepping on to the next free row is fair to every row, but leaves the last two side by side. */
const neighbours = ({ rows }: Deals): Odds<Split> => ({
  what: 'two neighbours as the training rows',
  chance: 2 / rows,
  happened: ({ train: [a, b] }) => Math.abs(a - b) === 1,
});

/** Some unfair shuffles are only a few per cent out, so the test rows of all calls are pooled. */
function earlyRowsFit(splits: readonly Split[], { rows, tested, times }: Deals): Judgement {
  const all = tested * times;
  const picks = splits.flatMap(({ test }) => test);
  return each([3, 5, 7], (tenths) => {
    const below = (tenths * rows) / 10;
    const hits = picks.filter((i) => i < below).length;
    if (!isBeyondLuck(hits, all, below / rows)) return undefined;
    return {
      message: `Over ${times} seeds, ${hits} of ${all} test rows had an index below ${below}. About ${(all * below) / rows} should.`,
      expected: words('every row as often as every other'),
    };
  });
}

/** A rounded index is fair to all rows but those at the two ends. */
const endOdds = ({ rows, tested }: Deals): Odds<Split>[] =>
  [0, rows - 1].map((row) => ({
    what: `a test set with row ${row}`,
    chance: tested / rows,
    happened: ({ test }) => test.includes(row),
  }));

export interface Trial extends Deals {
  isFair(splits: readonly Split[], deals: Deals): Judgement;
}

const setsFit: Trial['isFair'] = (splits, deals) => sharesFit(splits, setOdds(deals));

const LONG: Trial = {
  rows: 80,
  tested: 40,
  times: 820,
  isFair: (splits, deals) =>
    setsVary(splits.map(({ test }) => test)) ??
    sharesFit(splits, endOdds(deals)) ??
    earlyRowsFit(splits, deals),
};

/** What `LONG` catches shows on six rows too, given this many calls. */
const SHORT: Trial[] = [1, 5].map((tested) => ({
  rows: 6,
  tested,
  times: 12_000,
  isFair: setsFit,
}));

export const TRIALS: Trial[] = [
  { rows: 4, tested: 2, times: 200, isFair: setsFit },
  // A `sort` with a random comparison gives one of three rows a chance of 1/4 or less.
  { rows: 3, tested: 1, times: QUARTER_OR_THIRD, isFair: setsFit },
  { rows: 3, tested: 2, times: 350, isFair: setsFit },
  // Rows can be fair one by one, and even two by two, and still depend on each other.
  { rows: 5, tested: 3, times: 300, isFair: setsFit },
  {
    rows: 16,
    tested: 14,
    times: 400,
    isFair: (splits, deals) => sharesFit(splits, [neighbours(deals)]),
  },
  LONG,
];

const dealt = (splits: readonly Split[], deals: Deals): Judgement =>
  eachCall(splits, (split) => dealsEachOnce(split, deals));

export const splitChecks = [
  check({
    id: 'split-deals',
    title: 'puts each index in one list, and testCount of them in test',
    points: 2,
    given: [
      withSeeds({ rows: 3, tested: 1, times: 30 }, { rows: 5, tested: 2, times: 30 }),
      withSeeds({ rows: 2, tested: 1, times: 20 }, { rows: 6, tested: 5, times: 20 }),
      // In floating point, 1 / 49 * 49 is just below 1, and 7 / 25 * 25 is just above 7.
      withSeeds({ rows: 49, tested: 1, times: 2 }, { rows: 25, tested: 7, times: 2 }),
      withSeeds({ rows: 569, tested: 143, times: 1 }),
    ],
    call: callSplits,
    judge: dealt,
  }),
  check({
    id: 'split-fair',
    title: 'gives every test set the same chance',
    points: 2,
    given: TRIALS.map((trial) => ({
      ...withSeeds(trial),
      simpler: trial === LONG ? withSeeds(...SHORT) : undefined,
    })),
    call: (trial) => callSplits(trial),
    judge: (splits, trial) => dealt(splits, trial) ?? trial.isFair(splits, trial),
  }),
  check({
    id: 'split-repeats',
    title: 'splits the same way for the same seed',
    points: 1,
    given: [withSeeds({ rows: 12, tested: 4, times: 4 })],
    call: ({ rows, tested, times, seed }) =>
      manyCallsTwice(times, seed, (random) => student.splitRows(rows, tested, random)),
    judge: (splits, deals) => dealt(splits, deals) ?? repeats(splits),
  }),
];

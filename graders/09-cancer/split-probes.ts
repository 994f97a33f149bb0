import { examples, probe, type Probe } from 'kmeans-kit';
import { distinctCount } from '../shared/arbitraries';
import { upTo } from '../shared/lists';
import { callSplits, TRIALS, type Deals, type Split } from './split-checks';

const on = (deals: Deals, observe: (splits: Split[]) => unknown): Probe =>
  probe({ given: [examples({ ...deals, seed: 1 })], call: callSplits, observe });

const FEW = { rows: 7, tested: 2, times: 120 };

const constantOr = (values: number[]): unknown =>
  distinctCount(values) > 1 ? 'varies' : values[0];

/** A probe that makes the calls of several deals, and notes one thing about them all. */
function together<T extends Deals, Seen>(
  deals: T[],
  see: (splits: Split[], deal: T) => Seen,
  combine: (seen: Seen[]) => unknown,
): Probe {
  return probe({
    given: [examples(deals)],
    call: () => deals.flatMap((deal) => callSplits({ ...deal, seed: 1 })),
    observe: (splits) => {
      const rest = [...splits];
      return combine(deals.map((deal) => see(rest.splice(0, deal.times), deal)));
    },
  });
}

const PATTERNS = [
  { rows: 4, tested: 1, times: 2000 },
  { rows: 10, tested: 5, times: 2000 },
];

const rowShares = (splits: Split[], { rows, times }: Deals): number[] =>
  upTo(rows).map((i) => splits.filter(({ test }) => test.includes(i)).length / times);

export const splitProbes = [
  on(FEW, (splits) => ({
    tested: constantOr(splits.map(({ test }) => test.length)),
    trained: constantOr(splits.map(({ train }) => train.length)),
    indices: [...new Set(splits.flatMap(({ train, test }) => [...train, ...test]))].sort(),
    repeats: splits.some(({ test }) => distinctCount(test) < test.length),
    overlaps: splits.some(({ train, test }) => test.some((i) => train.includes(i))),
  })),
  // How many test sets ever come up: one, a handful, or nearly all 21.
  on(FEW, (splits) => {
    const sets = distinctCount(splits.map(({ test }) => test.toSorted()));
    return Number(sets > 1) + Number(sets > FEW.rows);
  }),
  on(FEW, (splits) => distinctCount(splits.flatMap(({ test }) => test))),
  together(
    TRIALS,
    (splits, trial) => !trial.isFair(splits, trial),
    (fair) => fair.every(Boolean),
  ),
  // Each unfair way has a pattern of its own. The tolerance is four deviations of a difference.
  { ...together(PATTERNS, rowShares, (shares) => shares), tolerance: 0.06 },
];

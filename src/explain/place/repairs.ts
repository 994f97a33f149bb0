// The search itself: one edit first, then two, then one that mends a part.
import type { SmallEdit } from '../edits/edit';
import type { Cases, Search } from './cases';
import { rarityOf, sieveOf, type Sieve } from './sieve';
import type { Budget, Candidate, Case } from './trials';

/** For two bugs: how many of the likeliest edits take part. */
const TRIED_FOR_A_PART = 700;
const PROMISING = 8;
const FIRSTS = 40;
const SECONDS = 160;

export interface Repairs {
  /** The likeliest at each place. */
  candidates: Candidate[];
  /** Whether they mend every check, or only one and break none. */
  areWhole: boolean;
}

const likeliestFirst = (candidates: readonly Candidate[]): Candidate[] =>
  candidates.toSorted((a, b) => rarityOf(a) - rarityOf(b));

/** Lets `job` spend only a share of what is left. */
async function within<T>(budget: Budget, share: number, job: () => Promise<T>): Promise<T> {
  const kept = budget.left * (1 - share);
  budget.left -= kept;
  const result = await job();
  budget.left = Math.max(0, budget.left) + kept;
  return result;
}

/** An edit that mends some failing cases may be half of a repair. */
async function halves(
  sieve: Sieve,
  singles: readonly Candidate[],
): Promise<Map<Candidate, Case[]>> {
  const mended = new Map<Candidate, Case[]>();
  await sieve.inLoads(singles, async (some) => {
    for (const each of sieve.cases.failing) {
      for (const one of await sieve.passing(some, [each]))
        mended.set(one, [...(mended.get(one) ?? []), each]);
    }
  });
  return mended;
}

function pairsOf(edits: readonly SmallEdit[], mended: ReadonlyMap<Candidate, Case[]>): Candidate[] {
  const doubt = (one: Candidate): number => rarityOf(one) - mended.get(one)!.length;
  const promising = [...mended.keys()].sort((a, b) => doubt(a) - doubt(b)).slice(0, PROMISING);
  const pairs = [
    ...promising.flatMap(([first]) =>
      edits.slice(0, TRIED_FOR_A_PART).map((second) => [first, second]),
    ),
    ...edits
      .slice(0, FIRSTS)
      .flatMap((first, i) => edits.slice(i + 1, SECONDS).map((second) => [first, second])),
  ];
  return likeliestFirst(
    pairs.filter(([a, b]) => a.code !== b.code || a.end <= b.start || b.end <= a.start),
  );
}

export async function findRepairs(
  search: Search,
  cases: Cases,
  edits: readonly SmallEdit[],
): Promise<Repairs> {
  const { budget, findings } = search;
  const sieve = sieveOf(search, cases);
  const singles = edits.map((edit): Candidate => [edit]);

  const whole = await within(budget, 0.5, () => sieve.repairsAmong(singles));
  if (whole.length > 0) return { candidates: whole, areWhole: true };

  const mended = await within(budget, 0.3, () => halves(sieve, singles.slice(0, TRIED_FOR_A_PART)));
  const double = await within(budget, 0.7, () => sieve.repairsAmong(pairsOf(edits, mended)));
  if (double.length > 0) return { candidates: double, areWhole: true };

  for (const index of new Set(sieve.cases.failing.map((each) => each.index))) {
    const hopeful = [...mended].flatMap(([one, some]) =>
      some.some((each) => each.index === index) ? [one] : [],
    );
    const partial = await sieve.repairsAmong(
      likeliestFirst(hopeful),
      (i) => i === index || !findings[i],
    );
    if (partial.length > 0) return { candidates: partial, areWhole: false };
  }
  return { candidates: [], areWhole: false };
}

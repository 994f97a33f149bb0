import {
  isAlike,
  seeded,
  seededRandom,
  words,
  type Judgement,
  type Seeded,
  type Source,
} from 'kmeans-kit';
import type { Random } from '../../solutions/types';
import { distinctCount, seed as anySeed } from './arbitraries';
import { upTo } from './lists';

/** A whole number from 0 to n − 1, each equally likely. */
export const fairIndex = (random: Random, n: number): number => Math.floor(random() * n);

export function shuffled<T>(items: readonly T[], random: Random): T[] {
  const hat = [...items];
  return items.map(() => hat.splice(fairIndex(random, hat.length), 1)[0]);
}

/** For mistakes: a generator that gives its last number again and again after `draws` draws. */
export function stuckAfter(draws: number, random: Random): Random {
  let last = 0;
  return () => (draws-- > 0 ? (last = random()) : last);
}

/** `times` calls for one input, each with a generator of its own. */
export function manyCalls<T>(times: number, seed: number, call: (random: Seeded) => T): T[] {
  const random = seededRandom(seed);
  return upTo(times).map(() => call(seeded(fairIndex(random, 1e9))));
}

/**
 * By Chernoff's bound, a count is this surprising with a chance below 2·exp(−28) = 1.4e-12. So a
 * lesson may test 700 shares, and still fail a correct solution less than once in 10⁹ gradings.
 */
const TOO_SURPRISING = 28;

/** Whether luck cannot explain `hits` in `times` tries. A `chance` of 0 or 1 allows no exception. */
export function isBeyondLuck(hits: number, times: number, chance: number): boolean {
  const term = (seen: number, due: number): number => (seen > 0 ? seen * Math.log(seen / due) : 0);
  const surprise = term(hits, times * chance) + term(times - hits, times * (1 - chance));
  return surprise > TOO_SURPRISING;
}

/** Something that a call may do, and its exact chance. */
export interface Odds<Result> {
  /** Completes "12 of 600 calls gave …", as in "[3] as the first pick". */
  what: string;
  chance: number;
  happened(result: Result): boolean;
}

/** How many of the calls should show something, in words that need no statistics. */
function dueCount(times: number, chance: number): string {
  const usual = Math.round(times * chance);
  if (usual > 0) return `about ${usual}`;
  return chance > 0 ? 'hardly any' : 'none';
}

/**
 * Each event is about as frequent among `results` as its chance says. In 600 calls, a chance of 50%
 * may show as 35% to 65%; four times the calls halve that margin. To catch a wrong share on every
 * seed, make so many calls that it lies two margins away.
 */
export function sharesFit<Result>(
  results: readonly Result[],
  events: readonly Odds<Result>[],
): Judgement {
  const times = results.length;
  const error = ({ hits, chance }: { hits: number; chance: number }): number =>
    Math.abs(hits - times * chance);
  const [worst] = events
    .map((event) => ({ ...event, hits: results.filter(event.happened).length }))
    .filter(({ hits, chance }) => isBeyondLuck(hits, times, chance))
    .sort((a, b) => error(b) - error(a));
  if (!worst) return undefined;
  const { what, chance, hits, happened } = worst;
  const [seen, due] = [hits || 'none', dueCount(times, chance)];
  return {
    message: `Of ${times} calls with different seeds, ${seen} gave ${what}, where ${due} should.`,
    expected: words(`${what} in ${due} of the ${times} calls`),
    actual: words(`${what} in ${seen} of them`),
    call: Math.max(0, results.findIndex(happened)),
  };
}

/** For a probe: the share of `results` in which each event happened. */
export function sharesOf<Result>(
  results: readonly Result[],
  events: readonly Pick<Odds<Result>, 'happened'>[],
): number[] {
  return events.map(({ happened }) => results.filter(happened).length / results.length);
}

/** The calls of `manyCalls`, and then all of them again, for `repeats` to judge. */
export function manyCallsTwice<T>(times: number, seed: number, call: (random: Seeded) => T): T[] {
  const calls = manyCalls(times, seed, call);
  return [...calls, ...calls];
}

/** The same seed gave the same result. A constant does that too, so judge the results as well. */
export function repeats(results: readonly unknown[]): Judgement {
  const times = results.length / 2;
  const call = upTo(times).find((i) => !isAlike(results[i], results[times + i]));
  if (call === undefined) return undefined;
  return {
    message: 'This call was made twice, with the same random numbers, and gave two results.',
    expected: results[call],
    call: times + call,
  };
}

/**
 * For a draw with billions of possible sets. If one pick decides others, far fewer come up, and so
 * they come up again and again. The bound leaves room for a generator with only a million seeds.
 */
export function setsVary(sets: readonly (readonly number[])[]): Judgement {
  const distinct = distinctCount(sets.map((set) => Int32Array.from(set).sort()));
  if (distinct >= 0.95 * sets.length) return undefined;
  return {
    message: `${sets.length} calls with different seeds gave only ${distinct} different sets of rows, though billions are possible.`,
    expected: words('picks that do not depend on each other'),
  };
}

/** So many calls tell a share of 1/4 from 1/3 on all but one seed in 10,000. */
export const QUARTER_OR_THIRD = 3800;

/** The first failure among the results of many calls, with the call that gave it. */
export function eachCall<Result>(
  results: readonly Result[],
  judge: (result: Result) => Judgement,
): Judgement {
  for (const [call, result] of results.entries()) {
    const failure = judge(result);
    if (failure) return { ...failure, call };
  }
  return undefined;
}

/** How many calls to make, and the seed that theirs are drawn from. */
export interface Repeats {
  times: number;
  seed: number;
}

/** So few calls show a gross mistake already, and spare slow code the many that follow. */
export const FEW_CALLS = 6;

/** These very inputs, each with a seed that changes from one grading seed to the next. */
export function withSeeds<T extends object>(...inputs: T[]): Source<T & { seed: number }> {
  return { arbitraries: inputs.map((input) => anySeed.map((n) => ({ ...input, seed: n }))) };
}

// Tells repairs from other edits as cheaply as it can: small cases first, and the whole checks last.
import type { SmallEdit } from '../edits/edit';
import type { Cases, Search } from './cases';
import { costOf, trialsOf, type Candidate, type Case, type Trials } from './trials';

/** A repair that is this much rarer than the best hardly bears on the place. */
const MARGIN = 1.25;
/** Most bugs are among the likeliest edits, so the first load is small. */
const FIRST_LOAD = 150;
const LARGEST_LOAD = 600;
/** A case that costs this many times the cheapest failing one is left to the whole checks. */
const COSTLY = 30;

/** Says of a check or rule, by its place among the findings, whether a repair must pass it. */
type IsWanted = (index: number) => boolean;

export interface Sieve {
  /** Those that are cheap enough to try on many candidates, cheapest first. */
  cases: Cases;
  /** Loads the candidates, as many at a time as is cheap, and calls `job` for each load. */
  inLoads(
    candidates: readonly Candidate[],
    job: (some: Candidate[]) => Promise<void>,
  ): Promise<void>;
  /** Those of the loaded candidates that pass all these cases. */
  passing(candidates: readonly Candidate[], cases: readonly Case[]): Promise<Candidate[]>;
  /** The likeliest repair at each place. The candidates come likeliest first. */
  repairsAmong(candidates: readonly Candidate[], isWanted?: IsWanted): Promise<Candidate[]>;
}

export const rarityOf = (candidate: Candidate): number =>
  candidate.reduce((sum, { rarity }) => sum + rarity, 0);

const placeOf = (candidate: Candidate): string =>
  candidate
    .map(({ code, line, endLine }) => `${code.file}:${line}-${endLine}`)
    .sort()
    .join();

const isOutdone = (candidate: Candidate, found: readonly Candidate[]): boolean =>
  found.some(
    (best) => rarityOf(candidate) > rarityOf(best) + MARGIN || placeOf(best) === placeOf(candidate),
  );

export function sieveOf(search: Search, all: Cases): Sieve {
  const { budget, seed } = search;
  const cheapest = Math.min(...all.failing.map(costOf));
  const cheap = (some: readonly Case[]): Case[] =>
    some.filter((each) => costOf(each) <= COSTLY * cheapest).sort((a, b) => costOf(a) - costOf(b));
  const cases = { failing: cheap(all.failing), passing: cheap(all.passing) };
  const stepsACharacter = Math.max(
    ...[...all.failing, ...all.passing].map((each) => each.steps / each.sample.size),
  );
  /** Inputs that caught a candidate which had passed all the cases. */
  const learnt: Case[] = [];
  const verdicts = new Map<Case, Map<Candidate, boolean>>();
  let trials: Trials | undefined;

  async function load(candidates: readonly Candidate[]): Promise<boolean> {
    const edits = [...new Set(candidates.flat())];
    trials = edits.length > 0 ? await trialsOf(search.work, search, edits) : undefined;
    return trials !== undefined;
  }

  async function passing(
    candidates: readonly Candidate[],
    some: readonly Case[],
  ): Promise<Candidate[]> {
    let left = [...candidates];
    for (const each of some) {
      const known = verdicts.get(each) ?? new Map<Candidate, boolean>();
      verdicts.set(each, known);
      const untried = left.filter((one) => !known.has(one));
      for (const [one, isPassed] of await trials!.passes(untried, each)) known.set(one, isPassed);
      left = left.filter((one) => known.get(one));
    }
    return left;
  }

  async function inLoads(
    candidates: readonly Candidate[],
    job: (some: Candidate[]) => Promise<void>,
    found: readonly Candidate[] = [],
  ): Promise<void> {
    for (
      let next = 0, most = FIRST_LOAD;
      next < candidates.length && budget.left > 0;
      most = Math.min(2 * most, LARGEST_LOAD)
    ) {
      const [some, edits] = [[] as Candidate[], new Set<SmallEdit>()];
      const room = Math.max(20, budget.left / 4 / cheapest);
      for (; next < candidates.length && edits.size < most && some.length < room; next++) {
        if (isOutdone(candidates[next], found)) continue;
        some.push(candidates[next]);
        for (const edit of candidates[next]) edits.add(edit);
      }
      if (await load(some)) await job(some);
    }
  }

  /** On the seed of the grading, and on a fresh one. What it fails on becomes a case. */
  async function passesChecks(candidate: Candidate, isWanted: IsWanted): Promise<boolean> {
    for (const each of [seed, seed + 1]) {
      const findings = await trials!.attempt(candidate, each);
      const index = findings.findIndex((finding, i) => finding && isWanted(i));
      if (index < 0) continue;
      const { source, trial } = findings[index]!.evidence ?? {};
      if (source && trial) {
        const { sample } = trial;
        const steps = Math.max(stepsACharacter * sample.size, (await trials!.measure(sample)) ?? 0);
        learnt.push({ index, source, sample, steps });
      }
      return false;
    }
    return true;
  }

  async function repairsAmong(
    candidates: readonly Candidate[],
    isWanted: IsWanted = () => true,
  ): Promise<Candidate[]> {
    const found: Candidate[] = [];
    const wanted = (some: readonly Case[]): Case[] => some.filter(({ index }) => isWanted(index));
    // A failing case rules out far more than a passing one of the same cost.
    const priceOf = (each: Case): number => costOf(each) * (cases.failing.includes(each) ? 1 : 4);
    const screen = (): Case[] =>
      [...wanted([...cases.failing, ...cheap(learnt)]), ...cases.passing].sort(
        (a, b) => priceOf(a) - priceOf(b),
      );

    async function confirm(some: readonly Candidate[]): Promise<void> {
      let waiting = await passing(some, screen());
      // Code with few switches in it runs many times faster.
      if (!(await load(waiting))) return;
      for (let next; budget.left > 0 && (next = waiting.shift());) {
        if (isOutdone(next, found) || (await passing([next], wanted(learnt))).length === 0)
          continue;
        if (await passesChecks(next, isWanted)) found.push(next);
        else waiting = await passing(waiting, wanted(cheap(learnt)));
      }
    }

    await inLoads(candidates, confirm, found);
    return found;
  }

  return { cases, inLoads, passing, repairsAmong };
}

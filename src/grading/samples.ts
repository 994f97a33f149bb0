import { hash, Random, type Arbitrary, type Value } from 'fast-check';
import { encodeCall, type Call, type EncodedCall } from './calls/call';
import { seededGenerator } from './calls/random';
import type { Outcome, Session } from './calls/submission';
import type { Check, Experiment, Source } from './checks/check';
import type { Task } from './checks/grader';

/** One input, ready to send. */
export interface Sample {
  experiment: Experiment;
  arbitrary: Arbitrary<unknown>;
  /** The input, with what fast-check needs to shrink it. */
  drawn: Value<unknown>;
  calls: readonly Call[];
  /** Whether the experiment described a list of calls, and so expects a list of results. */
  several: boolean;
  encoded: readonly EncodedCall[];
  /** The characters in all its calls' arguments. */
  size: number;
}

export function sampleOf(
  experiment: Experiment,
  arbitrary: Arbitrary<unknown>,
  drawn: Value<unknown>,
): Sample {
  const made = experiment.call(drawn.value);
  const calls = [made].flat();
  const encoded = calls.map((call, i) => encodeCall(call, calls[i - 1]));
  // A repeat counts in full, though only its seed is sent.
  const size = encoded.reduce<number>(
    (sum, call, i) =>
      sum + (typeof call === 'string' ? call : JSON.stringify(calls[i].args)).length,
    0,
  );
  return { experiment, arbitrary, drawn, calls, several: Array.isArray(made), encoded, size };
}

/** Watch mode and a class grade again and again on one seed, so its samples are kept. */
const kept = new WeakMap<Experiment, { seed: string; bySource: Map<Source<unknown>, Sample[]> }>();

/** The samples of a source, smallest first: the first to fail is the best to show. */
export function samplesOf(experiment: Experiment, source: Source<unknown>, seed: string): Sample[] {
  if (kept.get(experiment)?.seed !== seed) kept.set(experiment, { seed, bySource: new Map() });
  const { bySource } = kept.get(experiment)!;
  if (!bySource.has(source)) {
    const index = experiment.given.indexOf(source);
    const random = new Random(seededGenerator(hash(`${seed}/${index}`)));
    const samples = source.arbitraries
      .map((arbitrary) => sampleOf(experiment, arbitrary, arbitrary.generate(random, undefined)))
      .sort((a, b) => a.size - b.size);
    bySource.set(source, samples);
  }
  return bySource.get(source)!;
}

/** Each check draws its own inputs from the grading's seed. */
export const samplesOfCheck = (check: Check, source: Source<unknown>, seed: number): Sample[] =>
  samplesOf(check, source, `${seed}/${check.id}`);

/** Short enough that an endless loop is reported at once, long enough for any slow style. */
const BASE_CPU_MS = 400;
const CHARACTERS_PER_CPU_MS = 25;

function cpuAllowance(samples: readonly Sample[], extraCpuMs: number = 0): number {
  const size = samples.reduce((sum, sample) => sum + sample.size, 0);
  return BASE_CPU_MS + Math.ceil(size / CHARACTERS_PER_CPU_MS) + extraCpuMs;
}

/** A sample, and what came of its calls. */
export interface Trial {
  sample: Sample;
  outcomes: Outcome[];
}

/** Runs the samples in one batch. Those that the batch did not reach are left out. */
export async function runSamples(
  session: Session,
  { name, returns }: Task,
  source: Source<unknown>,
  samples: readonly Sample[],
  keepGoing: boolean = false,
): Promise<Trial[]> {
  const calls = samples.flatMap((sample) => sample.encoded);
  const cpuMs = cpuAllowance(samples, source.extraCpuMs);
  return trialsOf(samples, await session.run({ fn: name, returns, calls, cpuMs, keepGoing }));
}

function trialsOf(samples: readonly Sample[], outcomes: readonly Outcome[]): Trial[] {
  const trials: Trial[] = [];
  for (let start = 0, i = 0; start < outcomes.length && i < samples.length; i++) {
    const end = start + samples[i].calls.length;
    trials.push({ sample: samples[i], outcomes: outcomes.slice(start, end) });
    start = end;
  }
  return trials;
}

/** What a judge or an observer receives. Every call must have returned. */
export function resultsOf({ sample, outcomes }: Trial): never {
  const values = outcomes.map((outcome) => (outcome as { value: unknown }).value);
  return (sample.several ? values : values[0]) as never;
}

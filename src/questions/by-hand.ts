// What a person can work out on paper, and inputs of that size.
import { hash, Random, type Arbitrary } from 'fast-check';
import { isSeeded, type Call } from '../grading/calls/call';
import { seededGenerator } from '../grading/calls/random';
import type { Check } from '../grading/checks/check';
import type { Task } from '../grading/checks/grader';
import { sampleOf, type Sample } from '../grading/samples';
import { EXACTLY, show, showCall } from '../grading/values/show';

/** A step is a pass of a loop, or a call. */
export const MOST_STEPS = 36;

const LARGEST_INPUT = 12;
/** Numbers and letters, in all of a call's arguments. */
const [FEWEST_VALUES, MOST_VALUES] = [4, 14];
const LONGEST_CALL = 90;
const LONGEST_ANSWER = 50;
/** A generator gets some draws at first and more for each input that it gives, up to a limit. */
const [FIRST_DRAWS, DRAWS_A_FIND, MOST_DRAWS] = [20, 15, 400];
const MOST_INPUTS = 200;
/** A generator whose arguments take this many characters is not tried again. */
const HOPELESS = 1500;
/** With fewer inputs, too many students would get the same one. */
const FEWEST_INPUTS = 8;

const withoutStrings = (shown: string): string => shown.replace(/"(\\.|[^"\\])*"/g, '""');

/** For a value as `show` writes it: its numbers are whole, and have three digits at most. */
export const isWhole = (shown: string): boolean =>
  !/\d\.\d|\d{4}|\de[-+]|NaN|…/.test(withoutStrings(shown));

export const isAnswer = (shown: string): boolean =>
  isWhole(shown) &&
  shown.length <= LONGEST_ANSWER &&
  !/undefined|Infinity|<empty>|a function/.test(withoutStrings(shown));

/** The numbers, letters and truth values in a value. */
function atomsOf(value: unknown): unknown[] {
  // Nobody can count spaces in print.
  if (typeof value === 'string') return /^ | $| {2}/.test(value) ? [NaN] : [...value];
  return typeof value === 'object' && value ? Object.values(value).flatMap(atomsOf) : [value];
}

function isSmall(call: Call): boolean {
  if (showCall(call).length > LONGEST_CALL) return false;
  const isPlain = (atom: unknown): boolean =>
    typeof atom === 'number'
      ? Number.isInteger(atom) && Math.abs(atom) <= LARGEST_INPUT
      : /^[ -_a-~]+$/.test(String(atom));
  const atoms = atomsOf(call.args);
  return atoms.length <= MOST_VALUES && atoms.every(isPlain);
}

/** Its result is short and whole, and cannot be had by copying an argument or by guessing zeros. */
function isWorthAsking({ reference }: Task, { args }: Call): boolean {
  const atoms = atomsOf(args);
  if (atoms.length < FEWEST_VALUES || new Set(atoms).size < 3) return false;
  const result = reference(...(structuredClone(args) as never[]));
  const shown = show(result, EXACTLY);
  const isFlat = typeof result === 'object' ? new Set(atomsOf(result)).size < 2 : result === 0;
  return isAnswer(shown) && !isFlat && args.every((arg) => show(arg) !== shown);
}

/** Small inputs, free of chance, from the generators of a task's own checks. Often there are none. */
export function smallSamples(task: Task, seed: number): Sample[] {
  const random = new Random(seededGenerator(hash(`${seed}/${task.name}`)));
  const found = new Map<unknown, Sample>();

  function collect(check: Check, arbitrary: Arbitrary<unknown>): void {
    const before = found.size;
    const draws = (): number => FIRST_DRAWS + DRAWS_A_FIND * (found.size - before);
    for (let i = 0; i < Math.min(draws(), MOST_DRAWS) && found.size < MOST_INPUTS; i++) {
      // Every other draw leans towards small values, for generators that seldom give any.
      const sample = sampleOf(check, arbitrary, arbitrary.generate(random, i % 2 ? 2 : undefined));
      const [call] = sample.calls;
      if (sample.several || sample.size > HOPELESS || call.args.some(isSeeded)) return;
      if (isSmall(call) && isWorthAsking(task, call)) found.set(sample.encoded[0], sample);
    }
  }

  for (const check of task.checks) {
    // Small inputs come first, though a list of examples may stand before them.
    const before = found.size;
    for (const { arbitraries } of check.given.slice(0, 2)) {
      if (arbitraries.length > 0 && found.size - before < FEWEST_INPUTS)
        collect(check, arbitraries[0]);
    }
  }
  return found.size < FEWEST_INPUTS ? [] : [...found.values()];
}

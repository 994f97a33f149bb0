import type { Place } from './calls/submission';
import type { CheckHeading } from './checks/grader';
import type { Diagnosis } from './checks/mistake';

export const REPORT_FORMAT = 1;

export type Status = 'passed' | 'failed' | 'todo' | 'error' | 'timeout';

export interface Counterexample {
  /** Code that can be pasted and run. It is never cut, so it can be long. A second line repeats the call. */
  call: string;
  expected: string;
  actual: string;
  /** The same as data, for drawing and for writing a test. Mismatches in `returned` are `Words`. */
  data: { args: readonly unknown[]; returned?: unknown; reference?: unknown };
}

/** Up to three lines of a file. They count from 1, and both ends are included. */
export interface Where extends Place {
  endLine: number;
}

export interface CheckReport extends CheckHeading {
  score: number;
  status: Status;
  /** Empty when the check passed. */
  message: string;
  /** Where it threw, or could not be read. */
  place?: Place;
  /** Where the bug is, if a search was asked for and found it. */
  where?: Where;
  /** Comes with `where`: "Look at line 23 of …", and a question. */
  whereNote?: string;
  counterexample?: Counterexample;
  /** What the failing call printed, capped. In a function that passes, what one call printed. */
  logs?: string[];
  /** Its `explanation` is the whole sentence: "This looks like …". */
  mistake?: Diagnosis;
  /** A pattern in the wrong results, where no known mistake fits. */
  symptom?: string;
  /** The function to mend first, because this one usually builds on it. */
  followsFrom?: string;
}

export interface Scored {
  score: number;
  maxScore: number;
}

export interface LessonReport extends Scored {
  id: string;
  /** The earlier lessons for which the reference stood in, where that made a difference. */
  standIns: string[];
  /** What to mend first, when there are stand-ins. */
  note?: string;
  /** What the file printed while loading, capped. */
  logs?: string[];
  checks: CheckReport[];
}

export interface Report extends Scored {
  formatVersion: typeof REPORT_FORMAT;
  seed: number;
  lessons: LessonReport[];
}

export function total(parts: readonly Scored[]): Scored {
  // On an instructor's scale scores have two decimals, whose sums are not exact.
  const sumOf = (key: keyof Scored): number =>
    Math.round(parts.reduce((sum, part) => sum + part[key], 0) * 100) / 100;
  return { score: sumOf('score'), maxScore: sumOf('maxScore') };
}

export const NOT_TRIED = 'Not tried, as an earlier call never ended.';
export const NOT_COUNTED = 'This counts once another check passes.';

/** It earns nothing yet, but nothing is known against it either. */
export const isOnHold = ({ message }: CheckReport): boolean =>
  message === NOT_TRIED || message === NOT_COUNTED;

export const hasPassed = ({ status }: { status: Status }): boolean => status === 'passed';

/** All points are earned or, in a lesson without points, all checks pass. */
export function isFinished({ score, maxScore, checks }: LessonReport): boolean {
  return maxScore > 0 ? score === maxScore : checks.every(hasPassed);
}

/** The check to work on next. An unwritten stepping stone is passed over once the student has. */
export function firstProblem({ checks }: LessonReport): CheckReport | undefined {
  const isSkipped = ({ maxScore, status, function: name }: CheckReport): boolean => {
    const next = checks[checks.findLastIndex((check) => check.function === name) + 1];
    return maxScore === 0 && status === 'todo' && next?.maxScore > 0 && next.status !== 'todo';
  };
  const open = checks.filter((check) => !hasPassed(check) && !isSkipped(check));
  return open.find((check) => check.function === open[0].function && check.mistake) ?? open[0];
}

import type { AnyFunction } from '../calls/call';
import type { Shape } from '../values/shape';
import type { Check } from './check';
import type { KnownMistake, Probe } from './mistake';
import type { Rule } from './rules';

/** One function that the student writes, and all that is known about grading it. */
export interface Task {
  name: string;
  parameters: readonly string[];
  returns: Shape;
  reference: AnyFunction;
  /** Earns no points, and may be skipped or deleted. */
  steppingStone?: boolean;
  /** Earlier tasks of this lesson that it usually calls. When they fail, they take the blame. */
  uses?: readonly string[];
  /** Its checks run only where the whole course is, as in a class. */
  isHidden?: boolean;
  checks: readonly Check[];
  /** Worth one point each. */
  rules: readonly Rule[];
  probes: readonly Probe[];
  mistakes: readonly KnownMistake[];
}

/** A lesson's tasks, in the order in which the student writes them. */
export type Grader = readonly Task[];

/** What can be said of a check without running it. */
export interface CheckHeading {
  id: string;
  function: string;
  title: string;
  maxScore: number;
  hidden?: true;
}

/** `updateCentroids` is `update-centroids`, and "not sorting" is `not-sorting`. */
export const kebabCase = (name: string): string =>
  name.replace(/\B(?=[A-Z])|[^\p{L}\d]+/gu, '-').toLowerCase();

/** A task's checks and then its rules, as they appear in a report. */
export function headingsOf({ name, checks, rules, steppingStone, isHidden }: Task): CheckHeading[] {
  const prefix = kebabCase(name);
  const ruleChecks = rules.map(({ id, title }) => ({ id: `${prefix}-${id}`, title, points: 1 }));
  return [...checks, ...ruleChecks].map(({ id, title, points }) => ({
    id,
    function: name,
    title,
    maxScore: steppingStone ? 0 : points,
    ...(isHidden && { hidden: true }),
  }));
}

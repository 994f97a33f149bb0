import type { AnyFunction } from './call';
import type { Check } from './check';
import type { Mistake, Probe } from './mistake';
import type { Rule } from './rules';
import type { Shape } from './shape';

/** One function that the student writes, and all that is known about grading it. */
export interface Task<Fn = AnyFunction> {
  name: string;
  parameters: readonly string[];
  returns: Shape;
  reference: Fn;
  /** Earns no points, and may be skipped or deleted. */
  steppingStone?: boolean;
  /** Earlier tasks of this lesson that it usually calls. When they fail, they take the blame. */
  uses?: readonly string[];
  checks: readonly Check[];
  /** Worth one point each. */
  rules: readonly Rule[];
  probes: readonly Probe[];
  mistakes: readonly Mistake<NoInfer<Fn>>[];
}

export function task<Fn extends AnyFunction>(definition: Task<Fn>): Task {
  return definition;
}

/** A lesson's tasks, in the order in which the student writes them. */
export type Grader = readonly Task[];

/** What grading needs to know of a lesson. */
export interface Gradable {
  id: string;
  grader: () => Promise<Grader>;
}

/** What can be said of a check without running it. */
export interface CheckHeading {
  id: string;
  function: string;
  title: string;
  maxScore: number;
}

/** A task's checks and then its rules, as they appear in a report. */
export function headingsOf({ name, checks, rules, steppingStone }: Task): CheckHeading[] {
  const prefix = name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
  const ruleChecks = rules.map(({ id, title }) => ({ id: `${prefix}-${id}`, title, points: 1 }));
  return [...checks, ...ruleChecks].map(({ id, title, points }) => ({
    id,
    function: name,
    title,
    maxScore: steppingStone ? 0 : points,
  }));
}

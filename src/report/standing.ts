import {
  firstProblem,
  isFinished,
  type CheckReport,
  type LessonReport,
  type Scored,
} from '../grading/report';

/** Where a student stands in a lesson: as much of its report as `list` and `hint` need. */
export interface Standing extends Scored {
  started: boolean;
  finished: boolean;
  /** The function to work on. */
  focus?: string;
  /** Why that function cannot even be tried, such as a syntax error. */
  obstacle?: string;
}

export function byFunction({ checks }: LessonReport): CheckReport[][] {
  const names = new Set(checks.map((check) => check.function));
  return [...names].map((name) => checks.filter((check) => check.function === name));
}

export const isUnwritten = (checks: readonly CheckReport[]): boolean =>
  checks.every(({ status }) => status === 'todo');

/** One cause stopped all these checks before any call was made. */
export const isUntried = (checks: readonly CheckReport[]): boolean =>
  checks.every(
    ({ status, counterexample, message }) =>
      /^(error|timeout)$/.test(status) && !counterexample && message === checks[0].message,
  );

/** The check to work on: code that is written and wrong comes before code that is not written. */
export function focusOf(report: LessonReport): CheckReport | undefined {
  const written = byFunction(report).filter((checks) => !isUnwritten(checks));
  return firstProblem({ ...report, checks: written.flat() }) ?? firstProblem(report);
}

export function standingOf(report: LessonReport): Standing {
  const { score, maxScore, checks } = report;
  const focus = focusOf(report);
  const isBlocked = isUntried(checks.filter((check) => check.function === focus?.function));
  return {
    score,
    maxScore,
    started: !isUnwritten(checks),
    finished: isFinished(report),
    focus: focus?.function,
    obstacle: isBlocked ? focus?.message : undefined,
  };
}

/** The index of the first unfinished lesson, or -1. Nobody is sent back to the warm-up. */
export function firstUnfinished(standings: readonly Standing[], skippedWarmUp: boolean): number {
  const isPastWarmUp = skippedWarmUp || standings.slice(1).some(({ started }) => started);
  // An assignment may start with a lesson that has points, and so is no warm-up.
  const isPassedOver = isPastWarmUp && standings[0]?.maxScore === 0;
  return standings.findIndex(({ finished }, i) => !finished && !(i === 0 && isPassedOver));
}

/** As `firstUnfinished`, but a lesson that has been begun comes before any that has not. */
export function lessonInHand(standings: readonly Standing[], skippedWarmUp: boolean): number {
  const first = firstUnfinished(standings, skippedWarmUp);
  const begun = standings.findIndex((each, i) => i >= first && each.started && !each.finished);
  return first >= 0 && begun >= 0 ? begun : first;
}

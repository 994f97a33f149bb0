// What the author of a grader imports.
export { describeCalls, seeded } from './call';
export { cases, check, examples, slow } from './check';
export type { Check, Failure, Source, Verdict } from './check';
export { isAlike, isClose } from './compare';
export { task, type Grader } from './grader';
export { NOT_A_NUMBER } from './misfits';
export { probe, type Diagnosis, type Mistake, type Probe } from './mistake';
export { seededRandom } from './random';
export { argumentsUnchanged, chanceFromRandom } from './rules';
export { count, show, words } from './show';

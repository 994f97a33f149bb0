// All that a course may import from 'kmeans-kit'. docs/authors.md and docs/graders.md show it in use.

// Most exercises need only these two.
export { exercise } from './course/exercise';
/** fast-check, whose generators draw the inputs. */
export * as fc from 'fast-check';

// Checks of your own: where inputs come from, which calls to make, and how to judge the results.
export { cases, check, examples, slow } from './grading/checks/check';
export type { Calls, Check, Failure, Judgement, Source } from './grading/checks/check';
export { describeCalls, seeded } from './grading/calls/call';
export type { AnyFunction, Call, Seeded } from './grading/calls/call';
export type { Effects } from './grading/calls/submission';
export { seededRandom } from './grading/calls/random';
export { argumentsUnchanged, chanceFromRandom, type Rule } from './grading/checks/rules';
export { isAlike, isClose } from './grading/values/compare';
export { count, show, words } from './grading/values/show';

// Naming mistakes.
export { NOT_A_NUMBER, probe } from './grading/checks/mistake';
export type { Diagnosis, Mistake, Probe } from './grading/checks/mistake';

// Hints, quizzes and drills.
export type { Drill, DrillQuestion, Hints, Quiz } from './course/course';

// Figures, and their data.
export type { Ask } from './grading/calls/ask';
export { BadDataFile, ifAnswered, Undrawable } from './figures/figure';
export type { Cells, DataFile, DataFiles, FailingCall, Figure } from './figures/figure';
export type { Box, LinePlot, MatrixPlot, Plot, ScatterPlot } from './figures/plot';
export { imagePlot, type Picture } from './figures/image';
export { brief, percent } from './figures/format';
export { viewOf } from './figures/charts/plane';

// Finds the line of a bug. docs/where.md has the method. Load this with `import()`: grading needs none of it.
import type { Place } from '../../grading/calls/submission';
import type { Grader, Task } from '../../grading/checks/grader';
import { hasPassed, isOnHold, type CheckReport, type LessonReport } from '../../grading/report';
import { troubleOf } from '../../grading/trouble';
import { ownerOf, type Code } from '../code/code';
import { lessonCode } from '../code/lesson-code';
import type { Work } from '../monitor/monitored';
import { recorderOf } from '../monitor/recorded';
import { casesOf, type Search } from './cases';
import { choosePlace } from './choose';
import { endlessLoop, firstBadValue, leftOver, writtenArgument, type Pointer } from './origins';
import { lookAt, questionFor } from './question';
import { findRepairs } from './repairs';
import { editsToTry, surveyOf, withWholeImports } from './survey';
import { trialsOf } from './trials';

export type { Work } from '../monitor/monitored';

/** The steps that the search may spend on one function. */
const BUDGET = 200_000_000;

export interface PlaceOptions {
  /** The seed that the report was graded on. */
  seed: number;
  /** Search only this function. By default each that fails by its own fault, in order. */
  only?: string;
  /** What a type checker objects to. One in the failing function is the place of last resort. */
  typeErrors?: () => Promise<readonly Place[]>;
}

function typeErrorIn(
  codes: readonly Code[],
  fn: string,
  errors: readonly Place[],
): Pointer | undefined {
  const isInFunction = ({ file, line }: Place): boolean => {
    const code = codes.find((each) => each.file === file);
    return (
      code?.nodes.some((node) => code.lineAt(node.start) === line && ownerOf(code, node) === fn) ??
      false
    );
  };
  const error = errors.find(isInFunction);
  const remark = 'TypeScript finds a type error there. Is each value of the kind that you expect?';
  return error && { where: { file: error.file, line: error.line, endLine: error.line }, remark };
}

async function placeOf(
  work: Work,
  { id: lesson, checks }: LessonReport,
  task: Task,
  { seed, typeErrors }: PlaceOptions,
): Promise<Pointer | undefined> {
  const setting = { lesson, task, budget: { left: BUDGET } };
  const asItStands = (): ReturnType<typeof trialsOf> => trialsOf(work, setting, []);
  const own = await asItStands();
  if (!own) return undefined;
  const search: Search = { ...setting, work, seed, findings: await own.attempt([], seed) };
  const cases = await casesOf(search, own);
  const codes = lessonCode(work, lesson).map((code) => withWholeImports(search, code));
  const recorder = await recorderOf(work, lesson, codes);
  if (!recorder) return undefined;
  const survey = await surveyOf(search, cases, recorder);

  const variable = await leftOver(search, survey, asItStands);
  if (variable || cases.failing.length === 0) return variable;

  const open = checks.filter((check) => !check.hidden);
  const isSound = (name: string): boolean =>
    open.every((check) => check.function !== name || hasPassed(check));
  const sound = new Set(open.map((check) => check.function).filter(isSound));
  const repairs = await findRepairs(search, cases, editsToTry(search, codes, survey, sound));
  const chosen = choosePlace(repairs);
  const origin = endlessLoop(survey) ?? writtenArgument(search, survey) ?? firstBadValue(survey);
  if (!chosen) return origin ?? typeErrorIn(codes, task.name, (await typeErrors?.()) ?? []);
  const { where, edit } = chosen;
  if (origin?.where.file !== where.file) return { where, remark: questionFor(edit) };
  const { line } = origin.where;
  if (line === where.line && line === where.endLine) return origin;
  return { where, remark: `${questionFor(edit)} (${origin.symptom} on line ${line}.)` };
}

/** Whether a check shows a fault of its function's own. What is hidden must show nothing. */
const isSearchable = (check: CheckReport): boolean =>
  !hasPassed(check) &&
  check.status !== 'todo' &&
  !check.hidden &&
  !check.followsFrom &&
  !isOnHold(check) &&
  // Without a call to show, the file did not load or lacks the function, or memory ran out.
  (check.counterexample !== undefined || check.message === troubleOf({ kind: 'memory' }).message);

/**
 * A copy of a lesson's report, with `where` and `whereNote` on the failed checks of each function
 * whose bug was found. Nothing else in it changes. The same files and seed give the same places.
 * It takes about a second for each failing function, and none where nothing fails.
 */
export async function withPlaces(
  work: Work,
  grader: Grader,
  report: LessonReport,
  options: PlaceOptions,
): Promise<LessonReport> {
  let { checks } = report;
  for (const task of grader.filter(
    ({ isHidden, name }) => !isHidden && name === (options.only ?? name),
  )) {
    const isOfTask = (check: CheckReport): boolean =>
      check.function === task.name && isSearchable(check);
    const found = checks.some(isOfTask) && (await placeOf(work, report, task, options));
    if (!found) continue;
    const { where, remark } = found;
    checks = checks.map((check) =>
      isOfTask(check) ? { ...check, where, whereNote: `${lookAt(where)} ${remark}` } : check,
    );
  }
  return { ...report, checks };
}

// Graders load with no type check, so an author's slips are caught here, before they cost a point.
import { didYouMean } from '../common/suggest';
import type { Check } from '../grading/checks/check';
import { headingsOf, type Grader } from '../grading/checks/grader';
import { samplesOf } from '../grading/samples';
import { show } from '../grading/values/show';
import type { Lesson } from './course';
import { CourseError } from './course-error';
import type { Exercise } from './exercise';

const SHARED = ['returns', 'mistakes', 'probes', 'uses', 'steppingStone'];
const WITH_INPUTS = ['inputs', 'examples', 'points', 'id', 'title', 'tolerance', 'judge'];
const WITH_CHECKS = ['checks', 'rules'];
const OF_MISTAKE = ['name', 'edit', 'implementations', 'explanation', 'question', 'id', 'family'];
const OF_CHECK = ['id', 'title', 'points', 'given', 'call', 'judge'];

function refuse(problem: string): never {
  throw new CourseError(problem);
}

/** Whatever `job` throws becomes a fault of this file. */
export function inFile<T>(file: string, job: () => T): T {
  try {
    return job();
  } catch (error) {
    const problem = error instanceof CourseError ? error.message : `it threw ${String(error)}.`;
    throw new CourseError(`${file}: ${problem}`, { cause: error });
  }
}

function refuseUnknown(keys: string[], known: string[], owner: string, lesson: string): void {
  const unknown = keys.find((key) => !known.includes(key));
  if (unknown === 'hidden') refuse(`to hide a check, move it to hidden/${lesson}.ts.`);
  if (!unknown) return;
  const near = didYouMean(unknown, known);
  const advice = near ? `Did you mean \`${near}\`?` : `It takes ${known.join(', ')}.`;
  refuse(`${owner} has no option \`${unknown}\`. ${advice}`);
}

/** `name` is the one under which the solution exports the exercise's function, if it does. */
export function refuseBadExercise(
  exercise: Exercise | undefined,
  name: string | undefined,
  { id, functions }: Pick<Lesson, 'id' | 'functions'>,
): void {
  if (!exercise?.reference) refuse('export an `exercise(…)`, or a list of them, as the default.');
  if (!name) refuse(`give \`exercise\` a function that solutions/${id}.ts exports.`);
  if (!Object.hasOwn(functions, name)) {
    refuse(`starter/${id}.ts has no stub for \`${name}\`. Add \`export function ${name}\` to it.`);
  }
  const { reference: _, ...options } = exercise;
  const isLong = 'checks' in options;
  const owner = `the exercise on \`${name}\``;
  const known = [...(isLong ? WITH_CHECKS : WITH_INPUTS), ...SHARED];
  refuseUnknown(Object.keys(options), known, owner, id);
  if (!(isLong ? options.checks.length > 0 : options.inputs)) {
    refuse(`${owner} needs \`inputs\` or \`checks\`.`);
  }
  for (const check of isLong ? options.checks : []) {
    refuseUnknown(Object.keys(check), OF_CHECK, `the check "${check.id}"`, id);
    const missing = OF_CHECK.find((key) => !(key in check));
    if (missing) refuse(`a check of \`${name}\` needs \`${missing}\`.`);
    const samples = check.given.map((source) => samplesOf(check, source, 'trial'));
    if (samples.length === 0 || samples.some(({ length }) => length === 0)) {
      refuse(`the check "${check.id}" needs inputs. Put \`cases\` or \`examples\` in \`given\`.`);
    }
  }
  for (const mistake of options.mistakes ?? []) {
    if (typeof mistake.name !== 'string') refuse(`a mistake of \`${name}\` needs a \`name\`.`);
    refuseUnknown(Object.keys(mistake), OF_MISTAKE, `the mistake "${mistake.name}"`, id);
  }
  const unknown = options.uses?.find((each) => !Object.hasOwn(functions, each));
  if (unknown) refuse(`\`uses\` takes names from starter/${id}.ts, which has no \`${unknown}\`.`);
}

export function refuseBadTasks(tasks: Grader): void {
  const headings = tasks.flatMap(headingsOf);
  for (const [i, { id, maxScore }] of headings.entries()) {
    if (headings.findIndex((other) => other.id === id) < i) {
      refuse(`two checks of this lesson have the id "${id}". Give one another \`id\`.`);
    }
    if (!Number.isInteger(maxScore) || maxScore < 0) {
      refuse(`the points of "${id}" must be a whole number, 0 or more.`);
    }
  }
  for (const { name, implementations: all } of tasks.flatMap(({ mistakes }) => mistakes)) {
    if (all.length === 0 || all.some((fn) => typeof fn !== 'function')) {
      refuse(
        `the mistake "${name}" needs \`implementations\`, or an \`edit\` that is written out in this lesson’s grader.`,
      );
    }
  }
  const skippable = tasks.filter((task) => task.steppingStone).map(({ name }) => name);
  const unfair = tasks.find((task) => task.isHidden && skippable.includes(task.name));
  if (unfair) {
    refuse(`students may skip \`${unfair.name}\`, a stepping stone. Hide checks on another.`);
  }
}

/** A judge that throws, or answers `true`, would otherwise be taken for our fault or the student's. */
export function blamingAuthor(check: Check, file: string): Check {
  const fix = 'It must return `{ message }` for a wrong result, and nothing for a right one.';
  const blame = (what: string): never =>
    refuse(`${file}: the judge of "${check.id}" ${what}. ${fix}`);
  return {
    ...check,
    call: (input) => inFile(file, () => check.call(input)),
    judge(...args) {
      let judgement;
      try {
        judgement = check.judge(...args);
      } catch (error) {
        blame(`threw ${String(error)} on the result ${show(args[0])}`);
      }
      const isValid = judgement === undefined || typeof judgement?.message === 'string';
      return isValid ? judgement : blame(`returned ${show(judgement)}`);
    },
  };
}

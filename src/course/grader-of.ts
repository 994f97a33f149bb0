// From the exercises that authors write to the tasks that the engine grades.
import type { AnyFunction } from '../grading/calls/call';
import type { Check } from '../grading/checks/check';
import { headingsOf, kebabCase, type Grader, type Task } from '../grading/checks/grader';
import type { KnownMistake, Mistake } from '../grading/checks/mistake';
import { argumentsUnchanged } from '../grading/checks/rules';
import { comparisonOf } from './comparison';
import type { Lesson } from './course';
import { CourseError } from './course-error';
import type { Exercise } from './exercise';

type Module = Readonly<Record<string, AnyFunction>>;

export interface GraderFile {
  /** As messages name it. */
  file: string;
  exported: Exercise | readonly Exercise[];
  isHidden: boolean;
  /** A fault in it is the kit's, and not an author's. */
  isOurs: boolean;
}

export interface LessonCode {
  solution: Module;
  graders: GraderFile[];
}

const DEFAULT_POINTS = 2;

function refuse({ file }: GraderFile, problem: string): never {
  throw new CourseError(`${file}: ${problem}`);
}

function knownMistake(mistake: Mistake, name: string, from: GraderFile): KnownMistake {
  const { edit = [], implementations = [], ...diagnosis } = mistake;
  // The bundler has put an edited copy of the solution in the place of each replacement.
  const all = [...implementations, ...(edit as unknown as Module[]).map((copy) => copy[name])];
  if (all.length === 0 || all.some((fn) => typeof fn !== 'function')) {
    refuse(from, `the mistake "${mistake.name}" needs an \`edit\` or \`implementations\`.`);
  }
  const id = kebabCase(mistake.name);
  return { id, explanation: '', question: '', ...diagnosis, implementations: all };
}

function blamingAuthor(check: Check, from: GraderFile): Check {
  return {
    ...check,
    judge(...args) {
      try {
        return check.judge(...args);
      } catch (error) {
        const fix = 'It must return a failure, or nothing, for any result of the right type.';
        return refuse(from, `the judge of "${check.id}" threw ${String(error)}. ${fix}`);
      }
    },
  };
}

type Subject = Pick<Task, 'name' | 'parameters' | 'reference'>;
type Trials = Pick<Task, 'checks' | 'rules' | 'probes' | 'returns'>;

/** `first` is the task that an earlier exercise made of the same function. It has the rules. */
function trialsOf(exercise: Exercise, subject: Subject, from: GraderFile, first?: Task): Trials {
  const { returns = first?.returns, probes } = exercise;
  if ('checks' in exercise) {
    const { checks, rules = first ? [] : [argumentsUnchanged] } = exercise;
    if (!returns) refuse(from, `\`${subject.name}\` has \`checks\`, so it needs \`returns\`.`);
    return { checks, rules, probes: probes ?? [], returns };
  }
  const { inputs, points = DEFAULT_POINTS, title = 'gives the right result' } = exercise;
  if (!inputs) refuse(from, `the exercise on \`${subject.name}\` needs \`inputs\` or \`checks\`.`);
  // One of the points is for leaving the arguments unchanged, where there is one to spare.
  const rules = !first && points > 1 ? [argumentsUnchanged] : [];
  const comparison = comparisonOf(
    subject,
    { ...exercise, returns },
    { failsChanges: !first && rules.length === 0, refuse: (problem) => refuse(from, problem) },
  );
  const { given, call, judge } = comparison;
  const id = exercise.id ?? kebabCase(subject.name) + (from.isHidden ? '-hidden' : '');
  return {
    checks: [{ id, title, points: points - rules.length, given, call, judge } as Check],
    rules,
    probes: probes ?? (first ? [] : [{ given, call }]),
    returns: comparison.returns,
  };
}

function refuseBadHeadings(tasks: Grader, from: GraderFile): void {
  const headings = tasks.flatMap(headingsOf);
  for (const [i, { id, maxScore }] of headings.entries()) {
    if (headings.findIndex((other) => other.id === id) < i) {
      refuse(from, `two checks of this lesson have the id "${id}". Give one another \`id\`.`);
    }
    if (!Number.isInteger(maxScore) || maxScore < 0) {
      refuse(from, `the points of "${id}" must be a whole number, 0 or more.`);
    }
  }
}

/** Hidden checks are tasks of their own, after the others, so that they change no other verdict. */
export function graderOf(
  { id, functions }: Pick<Lesson, 'id' | 'functions'>,
  { solution, graders }: LessonCode,
): Grader {
  const tasks: Task[] = [];

  function add(exercise: Exercise | undefined, from: GraderFile): void {
    if (!exercise?.reference)
      refuse(from, 'export an `exercise(…)`, or a list of them, as the default.');
    const { reference, uses, steppingStone } = exercise;
    const name = Object.keys(solution).find((each) => solution[each] === reference);
    if (!name) refuse(from, `give \`exercise\` a function that solutions/${id}.ts exports.`);
    if (!Object.hasOwn(functions, name)) {
      refuse(from, `starter/${id}.ts has no stub for \`${name}\`. Add one, with \`export\`.`);
    }
    if ([exercise, ...('checks' in exercise ? exercise.checks : [])].some((x) => 'hidden' in x)) {
      refuse(from, `students get all of this file. To hide a check, move it to hidden/${id}.ts.`);
    }

    const subject = { name, parameters: functions[name], reference };
    const first = tasks.find((task) => task.name === name);
    const own = trialsOf(exercise, subject, from, first);
    const checks = own.checks.map((check) => (from.isOurs ? check : blamingAuthor(check, from)));
    const mistakes = (exercise.mistakes ?? []).map((each) => knownMistake(each, name, from));
    const joined = from.isHidden ? undefined : first;
    const task: Task = {
      ...subject,
      returns: own.returns,
      uses: uses ?? first?.uses,
      steppingStone: steppingStone ?? joined?.steppingStone,
      isHidden: from.isHidden,
      checks: [...(joined?.checks ?? []), ...checks],
      rules: [...(joined?.rules ?? []), ...own.rules],
      probes: [...(first?.probes ?? []), ...own.probes],
      mistakes: [...(first?.mistakes ?? []), ...mistakes],
    };
    tasks[joined ? tasks.indexOf(joined) : tasks.length] = task;
    refuseBadHeadings(tasks, from);
  }

  for (const from of graders) for (const each of [from.exported].flat()) add(each, from);
  return tasks;
}

// From the exercises that authors write to the tasks that the engine grades.
import type { AnyFunction } from '../grading/calls/call';
import { kebabCase, type Grader, type Task } from '../grading/checks/grader';
import type { KnownMistake, Mistake } from '../grading/checks/mistake';
import { argumentsUnchanged } from '../grading/checks/rules';
import { comparisonOf, type Subject, type Tests } from './comparison';
import type { Lesson } from './course';
import { CourseError } from './course-error';
import type { Exercise } from './exercise';
import { blamingAuthor, inFile, refuseBadExercise, refuseBadTasks } from './grader-errors';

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

function knownMistake(mistake: Mistake, name: string): KnownMistake {
  const { edit = [], implementations = [], ...diagnosis } = mistake;
  // The bundler has put an edited copy of the solution in the place of each replacement.
  const all = [...implementations, ...(edit as unknown as Module[]).map((copy) => copy[name])];
  const id = kebabCase(mistake.name);
  return { id, explanation: '', question: '', ...diagnosis, implementations: all };
}

/** `first` is the task that an earlier exercise made of the same function. It has the rules. */
function testsOf(exercise: Exercise, subject: Subject, isHidden: boolean, first?: Task): Tests {
  const { returns = first?.returns, probes } = exercise;
  if ('checks' in exercise) {
    const { checks, rules = first ? [] : [argumentsUnchanged] } = exercise;
    if (!returns) throw new CourseError(`\`${subject.name}\` has \`checks\`, so add \`returns\`.`);
    return { checks, rules, probes: probes ?? [], returns };
  }
  const { id = kebabCase(subject.name) + (isHidden ? '-hidden' : '') } = exercise;
  const tests = comparisonOf(subject, { ...exercise, id }, first);
  return { ...tests, probes: probes ?? tests.probes };
}

/** Hidden checks are tasks of their own, after the others, so that they change no other verdict. */
export function graderOf(
  lesson: Pick<Lesson, 'id' | 'functions'>,
  { solution, graders }: LessonCode,
): Grader {
  const tasks: Task[] = [];

  function add(exercise: Exercise, { file, isHidden, isOurs }: GraderFile): void {
    const name = Object.keys(solution).find((each) => solution[each] === exercise?.reference)!;
    if (!isOurs) refuseBadExercise(exercise, name, lesson);
    const { reference, uses, steppingStone, mistakes = [] } = exercise;
    const subject = { name, parameters: lesson.functions[name], reference };
    const first = tasks.find((task) => task.name === name);
    const own = testsOf(exercise, subject, isHidden, first);
    const checks = isOurs ? own.checks : own.checks.map((check) => blamingAuthor(check, file));
    const joined = isHidden ? undefined : first;
    tasks[joined ? tasks.indexOf(joined) : tasks.length] = {
      ...subject,
      returns: own.returns,
      uses: uses ?? first?.uses,
      steppingStone: steppingStone ?? joined?.steppingStone,
      isHidden,
      checks: [...(joined?.checks ?? []), ...checks],
      rules: [...(joined?.rules ?? []), ...own.rules],
      probes: [...(first?.probes ?? []), ...own.probes],
      mistakes: [...(first?.mistakes ?? []), ...mistakes.map((each) => knownMistake(each, name))],
    };
    refuseBadTasks(tasks);
  }

  for (const from of graders) {
    inFile(from.file, () => {
      const exercises = [from.exported].flat();
      if (exercises.length === 0) throw new CourseError('its list is empty. Add an `exercise(…)`.');
      for (const exercise of exercises) add(exercise, from);
    });
  }
  return tasks;
}

import type { Findings } from '../../grading/attempt';
import type { Task } from '../../grading/checks/grader';
import { samplesOfCheck, type Sample } from '../../grading/samples';
import type { Work } from '../monitor/monitored';
import { trialsOf, type Budget, type Case, type Trials } from './trials';

/** All that the search for one function's bug starts from. */
export interface Search {
  work: Work;
  lesson: string;
  task: Task;
  seed: number;
  budget: Budget;
  /** Of the code as it stands. */
  findings: Findings;
}

export interface Cases {
  failing: Case[];
  passing: Case[];
}

/** The input on which each check failed, and a few more from its first source. */
function inputsOf({ task, seed, findings }: Search): Omit<Case, 'steps'>[] {
  const failed = findings.flatMap((finding, index) => {
    const { source, trial } = finding?.evidence ?? {};
    return source && trial ? [{ index, source, sample: trial.sample, call: finding!.call }] : [];
  });
  const more = task.checks.flatMap((check, index) => {
    const [source] = check.given;
    const samples = samplesOfCheck(check, source, seed);
    const spread = [0, 1 / 3, 2 / 3].map((share) => samples[Math.floor(share * samples.length)]);
    const isNew = (sample: Sample): boolean =>
      sample && !failed.some((each) => each.sample === sample);
    const few = source.extraCpuMs ? spread.slice(0, 1) : spread;
    return [...new Set(few)].filter(isNew).map((sample) => ({ index, source, sample }));
  });
  return [...failed, ...more];
}

/** Loads the lesson's reference. Its steps are the measure for code that stops too soon, or never. */
export function referenceTrials({ work, lesson, task }: Search): Promise<Trials | undefined> {
  const { standIn } = work.course.lessons.find(({ id }) => id === lesson)!;
  const files = new Map([[`${lesson}.ts`, standIn]]);
  return trialsOf({ ...work, files }, { lesson, task, budget: { left: Infinity } }, []);
}

/** `own` is the student's code, loaded. It is not loaded any more afterwards. */
export async function casesOf(search: Search, own: Trials): Promise<Cases> {
  const cases: Cases = { failing: [], passing: [] };
  for (const input of inputsOf(search)) {
    const steps = await own.measure(input.sample);
    const each = { ...input, steps: steps ?? 0 };
    const [isPassed] = steps === undefined ? [] : (await own.passes([[]], each)).values();
    cases[isPassed ? 'passing' : 'failing'].push(each);
  }
  const reference = await referenceTrials(search);
  for (const each of [...cases.failing, ...cases.passing]) {
    each.steps = Math.max(each.steps, (await reference?.measure(each.sample)) ?? 0);
  }
  return cases;
}

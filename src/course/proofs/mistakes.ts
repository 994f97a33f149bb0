import type { Grader } from '../../grading/checks/grader';
import { firstProblem, total, type CheckReport } from '../../grading/report';
import { faultList, gradeFunction, type ProofResult } from './proof';

/** At most 5 rows and 2 columns of one-digit whole numbers. */
function isHandSized(value: unknown, room: number = 5): boolean {
  if (Array.isArray(value))
    return value.length <= room && value.every((item) => isHandSized(item, 2));
  return typeof value !== 'number' || (Number.isInteger(value) && Math.abs(value) < 10);
}

const shownFailure = (checks: CheckReport[]): CheckReport | undefined =>
  firstProblem({ id: '', ...total(checks), standIns: [], checks });

/** Every known mistake is caught, and the failure shown first names it or its family. */
export async function proveMistakes(
  grader: Grader,
  seeds: readonly number[],
): Promise<ProofResult> {
  const faults = faultList();
  let [tried, asFamily, handSized] = [0, 0, 0];
  for (const seed of seeds) {
    for (const task of grader) {
      for (const { id, family, implementations } of task.mistakes) {
        for (const [i, fn] of implementations.entries()) {
          const shown = shownFailure(await gradeFunction(task, fn, seed));
          const named = shown?.mistake?.id;
          const which = `${task.name}: ${id} #${i}`;
          tried++;
          if (shown?.counterexample?.data.args.every((arg) => isHandSized(arg))) handSized++;
          if (!shown) faults.add(`${which} is not caught`, seed);
          else if (!named) faults.add(`${which} is caught by ${shown.id} but not named`, seed);
          else if (named === family?.id) asFamily++;
          else if (named !== id) faults.add(`${which} is named ${named}`, seed);
        }
      }
    }
  }
  const known = grader.flatMap(({ mistakes }) => mistakes).length;
  const share = (n: number): string => `${Math.round((100 * n) / tried)}%`;
  const remark = `${known} mistakes, ${share(asFamily)} named as a family, ${share(handSized)} hand-sized`;
  return { tried, faults: faults.lines(), remark };
}

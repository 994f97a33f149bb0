import { explainFindings } from '../../explain/explain';
import { attempt } from '../../grading/attempt';
import type { AnyFunction } from '../../grading/calls/call';
import { directSession } from '../../grading/calls/direct';
import type { Task } from '../../grading/checks/grader';
import type { CheckReport } from '../../grading/report';

/** What holding one lesson to one proof showed. */
export interface ProofResult {
  /** How many gradings it took. */
  tried: number;
  /** Each distinct way in which the proof failed. */
  faults: string[];
  /** Figures worth printing beside the verdict. */
  remark?: string;
}

/** Grades one of our own functions as if a student had written it. */
export async function gradeFunction(
  task: Task,
  fn: AnyFunction,
  seed: number,
): Promise<CheckReport[]> {
  const session = directSession({ [task.name]: fn });
  return explainFindings(task, await attempt(task, session, seed), async () => session);
}

/** Collects faults, keeping one line for a fault that many seeds show. */
export function faultList(): { add(fault: string, seed: number): void; lines(): string[] } {
  const seeds = new Map<string, number[]>();
  return {
    add: (fault, seed) => void seeds.set(fault, [...(seeds.get(fault) ?? []), seed]),
    lines: () =>
      [...seeds].map(([fault, [first, ...more]]) => {
        return `${fault} (seed ${first}${more.length > 0 ? ` and ${more.length} more` : ''})`;
      }),
  };
}

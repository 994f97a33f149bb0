import { isSeeded } from '../grading/calls/call';
import { directSession } from '../grading/calls/direct';
import type { Outcome } from '../grading/calls/submission';
import type { Task } from '../grading/checks/grader';
import type { Finding } from '../grading/judge';
import type { CheckReport } from '../grading/report';
import { typeName } from '../grading/values/shape';
import { show, showCall, words } from '../grading/values/show';

function endingOf(outcome: Outcome): unknown {
  if (outcome.kind === 'returned') return outcome.value;
  if (outcome.kind === 'threw') return words(`nothing: it threw ${outcome.name}`);
  return words(outcome.kind === 'huge' ? 'too much to show' : 'nothing: it was stopped');
}

/** The failing call, what it should have given, what it gave and what it printed. */
export async function exhibit(
  task: Task,
  finding: Finding,
): Promise<Pick<CheckReport, 'counterexample' | 'logs'>> {
  if (!finding.evidence) return {};
  const { sample, outcomes } = finding.evidence.trial;
  const index = finding.call ?? 0;
  const [call, outcome] = [sample.calls[index], outcomes[index]];
  if (finding.status === 'todo') return { logs: outcome.logs };
  // The process died somewhere in the batch, and took with it the knowledge of where.
  if (outcome.kind === 'memory') return {};

  // With chance in play, the reference's answer is only one of many right ones.
  let reference: unknown;
  if (!call.args.some(isSeeded)) {
    const batch = {
      fn: task.name,
      returns: task.returns,
      calls: [sample.encoded[index]],
      cpuMs: 0,
    };
    reference = endingOf((await directSession({ [task.name]: task.reference }).run(batch))[0]);
  }
  const expected = finding.expected ?? reference ?? words(`a valid ${typeName(task.returns)}`);
  const actual = finding.actual ?? endingOf(outcome);
  const digits = show(expected) === show(actual) ? 17 : undefined;
  const returned = outcome.kind === 'returned' ? outcome.value : undefined;
  return {
    counterexample: {
      call: finding.isRepeat ? `${showCall(call)};\n${showCall(call)}` : showCall(call),
      expected: show(expected, { digits }),
      actual: show(actual, { digits }),
      data: { args: call.args, returned, reference },
    },
    logs: outcome.logs,
  };
}

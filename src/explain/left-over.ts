import { encodeCall } from '../grading/calls/call';
import { isStall, type Outcome, type Session } from '../grading/calls/submission';
import type { Task } from '../grading/checks/grader';
import type { Finding } from '../grading/judge';
import { runSamples } from '../grading/samples';
import { isAlike } from '../grading/values/compare';
import { words } from '../grading/values/show';

export const KEEPS_STATE =
  'This call is right when it comes first, so something is left over from earlier calls. ' +
  'Is a variable declared outside the function?';

export const OUTLIVES_THE_CALL =
  'Something outlives the call, such as a list or a total that is declared outside the function. ' +
  'What does it hold when the second call starts?';

const resultOf = (outcome: Outcome): unknown =>
  outcome.kind === 'returned' ? outcome.value : words(outcome.kind);

/**
 * A finding whose call gave what it did only because of earlier calls would show something else when
 * it is pasted. If making the call twice shows the fault, this gives that as the finding instead.
 * `session` must be a fresh load.
 */
export async function asRepeatedCall(
  session: Session,
  task: Task,
  finding: Finding,
): Promise<Finding | undefined> {
  const { trial, source } = finding.evidence!;
  const index = finding.call ?? 0;
  const call = trial.sample.calls[index];
  const encoded = encodeCall(call);
  const size = 2 * `${encoded}`.length;
  const twice = { ...trial.sample, calls: [call, call], encoded: [encoded, encoded], size };
  const [{ outcomes }] = await runSamples(session, task, source, [twice], true);
  const [first, second] = outcomes;
  if (!second || isStall(second) || first.kind !== 'returned' || first.usedMathRandom)
    return undefined;
  if (isAlike(first.value, resultOf(second))) return undefined;
  return {
    status: finding.status,
    message: 'The same call was made twice, and gave something else the second time.',
    expected: first.value,
    call: 1,
    isRepeat: true,
    evidence: { trial: { sample: twice, outcomes }, source },
  };
}

import { encodeCall, type Call } from '../../grading/calls/call';
import type { Outcome, Place } from '../../grading/calls/submission';
import type { Shape } from '../../grading/values/shape';
import { isFunction, isLoop, type FunctionNode, type Loop } from '../../sandbox/syntax-tree';
import { ownerOf } from '../code/code';
import { lessonCode } from '../code/lesson-code';
import type { Work } from '../monitor/monitored';
import { OUT_OF_STEPS } from '../monitor/protocol';
import { localsOf, recorderOf } from '../monitor/recorded';

/** The end of one pass of a loop, or of one call of a function. Its place is where that starts. */
export interface Pass extends Place {
  /** A `callback` is a function that is written into a call, as with `map`. */
  kind: 'loop' | 'callback' | 'function';
  endLine: number;
  /** How many loops and functions lie around it. */
  depth: number;
  /** The top-level function that it is part of. */
  owner?: string;
  /** From 1, each time that its loop starts. 0 for a `function`. */
  number: number;
  /** The local variables in sight, in the order of their declarations, as `show` writes them. */
  values: Record<string, string>;
  /** What a function or a callback returned. */
  result?: string;
}

export interface CallTrace {
  /** A call that takes over a million steps ends as a `timeout`. */
  outcome: Outcome;
  /** In the order in which they ended, so an inner loop's passes come before the outer one's. */
  passes: Pass[];
  /** Only the first 2,000 passes are kept. */
  isCut: boolean;
}

/**
 * Makes one call of a student's function in the sandbox, on any arguments, and gives their variables
 * after each pass of each loop. The reference stands in for earlier lessons, and is not followed.
 * Undefined if the lesson's file cannot be read.
 */
export async function traceCall(
  work: Work,
  lesson: string,
  call: Call,
  returns: Shape,
): Promise<CallTrace | undefined> {
  const recorder = await recorderOf(work, lesson, lessonCode(work, lesson));
  if (!recorder) return undefined;
  const made = { fn: call.fn, encoded: encodeCall(call), returns };
  const { outcome, recording } = await recorder.record(made, 'passes');
  const passes = (recording?.passes ?? []).map(({ site, number, values, result }): Pass => {
    const { code, node } = recorder.sites[site];
    const named = localsOf(code, node as Loop | FunctionNode).map(({ name }, i) => [
      name,
      values[i],
    ]);
    return {
      file: code.file,
      line: code.lineAt(node.start),
      kind: isLoop(node) ? 'loop' : number > 0 ? 'callback' : 'function',
      endLine: code.lineAt(node.end),
      depth: code.pathOf(node).filter((each) => isLoop(each) || isFunction(each)).length - 1,
      owner: ownerOf(code, node),
      number,
      values: Object.fromEntries(named.filter(([, value]) => value !== null)),
      result,
    };
  });
  const isEndless = outcome.kind === 'threw' && outcome.message === OUT_OF_STEPS;
  return {
    outcome: isEndless ? { kind: 'timeout' } : outcome,
    passes,
    isCut: recording?.isCut ?? true,
  };
}

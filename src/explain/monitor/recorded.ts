// Rewrites a student's files so that they report what they do, and makes calls of them.
import type { AnyNode } from 'acorn';
import type { Variable } from 'eslint-scope';
import type { EncodedCall } from '../../grading/calls/call';
import type { Outcome } from '../../grading/calls/submission';
import type { Shape } from '../../grading/values/shape';
import {
  applyWraps,
  isFunction,
  isLoop,
  wrap,
  type FunctionNode,
  type Loop,
  type Wrap,
} from '../../sandbox/syntax-tree';
import { declarationOf, isTopLevel, type Code } from '../code/code';
import { isCallback, isTest, isValue } from '../code/roles';
import { monitored, planned, type Work } from './monitored';
import { MONITOR, type Plan, type Recording } from './protocol';

const STEPS = 1_000_000;
/** The count of steps ends a call long before this does. */
const CPU_MS = 5000;

/** What a number in a recording stands for. */
export interface Site {
  code: Code;
  node: AnyNode;
}

export interface Recorder {
  sites: Site[];
  record(
    call: { fn: string; encoded: EncodedCall; returns: Shape },
    what?: Plan['record'],
  ): Promise<{ outcome: Outcome; recording?: Recording }>;
}

/** The variables that a pass of a loop or a function can see, but for the top level's. */
export function localsOf(code: Code, { body }: Loop | FunctionNode): Variable[] {
  const locals = code.variablesAt(body).filter((each) => !isTopLevel(each));
  return locals.sort((a, b) => declarationOf(a).start - declarationOf(b).start);
}

/** Whether `undefined` is a fault here. It is none where the code asks whether there is a value. */
function mustExist(code: Code, node: AnyNode): boolean {
  const parent = code.parentOf(node);
  const isComputedWith =
    (parent.type === 'BinaryExpression' && !/^[!=]=/.test(parent.operator)) ||
    (parent.type === 'MemberExpression' && !parent.optional);
  if (isComputedWith) return true;
  if (node.type !== 'MemberExpression' || isTest(code, node)) return false;
  return !/^(Binary|Logical)Expression$/.test(parent.type);
}

function recordingText(code: Code, siteOf: (node: AnyNode) => number): string {
  const [pass, call, count] = ['pass', 'call', 'count'].map((name) => `${MONITOR}$${name}`);

  function passWraps(node: Loop | FunctionNode, name: string, number: string): Wrap {
    const readers = localsOf(code, node).map(
      (each) => `[${siteOf(declarationOf(each))},()=>${each.name}]`,
    );
    const opening = `let ${name};try{${name}=${MONITOR}.open(${siteOf(node)},${number},[${readers}]);`;
    const closing = `;}finally{${MONITOR}.close(${name})}`;
    const { body } = node;
    if (body.type === 'BlockStatement') {
      return wrap({ start: body.start + 1, end: body.end - 1 }, opening, closing);
    }
    return wrap(body, `{${opening}${isLoop(node) ? '' : `return ${call}.result=`}`, `${closing}}`);
  }

  function* wrapsOf(node: AnyNode): Generator<Wrap> {
    if (isLoop(node)) {
      const labelled = code
        .pathOf(node)
        .findLast((each) => each.type === 'LabeledStatement' && each.end === node.end);
      const own = `${count}${siteOf(node)}`;
      yield wrap(labelled ?? node, `{let ${own}=0;`, '}');
      yield passWraps(node, pass, `++${own}`);
    } else if (isCallback(code, node)) {
      const own = `${count}${siteOf(node)}`;
      yield wrap(node, `(${own}=>`, ')(0)');
      yield passWraps(node as FunctionNode, call, `++${own}`);
    } else if (isFunction(node)) {
      yield passWraps(node, call, '0');
    } else if (node.type === 'ReturnStatement' && node.argument) {
      if (code.pathOf(node).some(isFunction)) yield wrap(node.argument, ` ${call}.result=(`, ')');
    } else if (isValue(code, node)) {
      const site = siteOf(node);
      yield wrap(node, ` ${MONITOR}.see(${site},(`, `),${mustExist(code, node)})`);
      if (/^(Assignment|Update|Call|Unary)Expression$/.test(node.type)) {
        yield wrap(node, `${MONITOR}.afterWrite(${site},`, ')');
      }
    }
  }

  const declared = code
    .variablesAt(code.tree)
    .filter(({ defs }) => defs[0].type === 'Variable')
    .map((each) => `${MONITOR}.declare(${siteOf(declarationOf(each))},()=>${each.name});`);
  const wraps = code.nodes.flatMap((node) => [...wrapsOf(node)]);
  return `${applyWraps(code.text, wraps)}\n;${declared.join('')}`;
}

export async function recorderOf(
  work: Work,
  lesson: string,
  codes: readonly Code[],
): Promise<Recorder | undefined> {
  const sites: Site[] = [];
  const numbers = new Map<AnyNode, number>();
  const textOf = (code: Code): string =>
    recordingText(code, (node) => {
      if (!numbers.has(node)) numbers.set(node, sites.push({ code, node }) - 1);
      return numbers.get(node)!;
    });
  const running = await monitored(
    work,
    lesson,
    new Map(codes.map((code) => [code.file, textOf(code)])),
  );
  if (!running) return undefined;
  return {
    sites,
    async record({ fn, encoded, returns }, record) {
      const calls = planned([encoded], { fn, steps: STEPS, record });
      const [outcome] = await running.run({ calls, returns, cpuMs: CPU_MS });
      return { outcome, recording: await running.recording() };
    },
  };
}

// What does this call return, or what is this variable after the second pass?
import type { Code } from '../explain/code/code';
import type { Pass } from '../explain/trace';
import { showCall } from '../grading/values/show';
import { isFunction, isLoop } from '../sandbox/syntax-tree';
import { isAnswer } from './by-hand';
import { shuffled, type Question, type Random } from './question';
import { codeOf, traceOf, type Specimen, type Worked } from './specimen';

const TRIES = 2;

export type Asked = Pick<Question, 'kind' | 'code' | 'facts' | 'prompt' | 'answer'>;
export type Maker = (
  specimen: Specimen,
  calls: readonly Worked[],
  random: Random,
) => Promise<Asked | undefined>;

type Moment = Pick<Question, 'prompt' | 'answer'>;

function result(passes: readonly Pass[]): Moment[] {
  return [{ prompt: 'What does this call return?', answer: passes.at(-1)?.result ?? 'undefined' }];
}

/** Only of a loop or callback that starts once and is alone on its line, so "second" is clear. */
function secondPasses(passes: readonly Pass[], code: Code): Moment[] {
  const repeated = passes.filter(({ kind }) => kind !== 'function');
  return [...Map.groupBy(repeated, ({ line }) => line)].flatMap(([line, own]) => {
    const [node, ...others] = code.nodes
      .filter((each) => isLoop(each) || isFunction(each))
      .filter(({ start }) => code.lineAt(start) === line);
    const [first, second] = own;
    if (others.length > 0 || !second || own.some(({ number }, i) => number !== i + 1)) return [];
    const opening = code.text.slice(node.start, node.body.start);
    if (second.kind === 'callback') {
      const prompt = `The function \`${opening.trim()} …\` on line ${line} is called ${own.length} times. What does its second call return?`;
      const isUsed = !/forEach\($/.test(code.text.slice(0, node.start).trimEnd());
      const isTelling =
        isUsed &&
        second.result &&
        second.result !== first.result &&
        !/^(true|false)$/.test(second.result);
      return isTelling ? [{ prompt, answer: second.result! }] : [];
    }
    // A counter has one value before its loop's head moves it on, and another after.
    const head = new Set(opening.match(/[\w$]+/g));
    const isCarried = (name: string): boolean =>
      code.variablesAt(node).some((each) => each.name === name);
    return Object.entries(second.values)
      .filter(([name, value]) => !head.has(name) && isCarried(name) && value !== first.values[name])
      .map(([name, answer]) => ({
        prompt: `In this call, what is \`${name}\` at the end of the second pass of the loop that starts on line ${line}?`,
        answer,
      }));
  });
}

const asking =
  (momentsOf: (passes: readonly Pass[], code: Code) => Moment[]): Maker =>
  async (specimen, calls, random) => {
    for (const { sample } of calls.slice(0, TRIES)) {
      const trace = await traceOf(specimen, sample);
      const moments = trace ? momentsOf(trace.passes, codeOf(specimen)) : [];
      const moment = shuffled(moments, random).find(({ answer }) => isAnswer(answer));
      if (moment)
        return { kind: 'trace', facts: [['The call', showCall(sample.calls[0])]], ...moment };
    }
    return undefined;
  };

export const askResult: Maker = asking(result);
export const askSecondPass: Maker = asking(secondPasses);

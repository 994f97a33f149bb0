import { parse } from 'acorn';
import { applyWraps, isFunction, isLoop, nodesIn, wrap, type Wrap } from './syntax-tree';

/**
 * Compiled code that works out the expression `tick` in every round of a loop, and in every call:
 * recursion and the iterator helpers go round without a loop. Lines keep their numbers.
 */
export function withTicks(code: string, tick: string): string {
  const options = { ecmaVersion: 'latest', allowReturnOutsideFunction: true } as const;
  const wraps = nodesIn(parse(code, options)).flatMap((node): Wrap[] => {
    if (isLoop(node)) return [wrap(node.body, `{${tick};`, '}')];
    if (!isFunction(node)) return [];
    const { body } = node;
    if (body.type !== 'BlockStatement') return [wrap(body, `(${tick},`, ')')];
    const at = body.body.findLast((statement) => 'directive' in statement)?.end ?? body.start + 1;
    return [wrap({ start: at, end: at }, `;${tick};`, '')];
  });
  return applyWraps(code, wraps);
}

import { parse, type AnyNode, type Function as FunctionNode, type WhileStatement } from 'acorn';
import { applyEdits, insert, nodesIn, type Edit } from '../../sandbox/syntax-tree';
import { TICK } from './protocol';

const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

/**
 * Compiled code that calls `TICK` in every round of a loop, and in every call: recursion and the
 * iterator helpers go round without a loop. Lines keep their numbers.
 */
export function withTicks(code: string): string {
  const openings: Edit[] = [];
  const closings: Edit[] = [];
  function wrap({ start, end }: AnyNode, before: string, after: string): void {
    openings.push(insert(start, before));
    closings.push(insert(end, after));
  }

  const options = { ecmaVersion: 'latest', allowReturnOutsideFunction: true } as const;
  for (const node of nodesIn(parse(code, options))) {
    if (LOOP.test(node.type)) wrap((node as WhileStatement).body, `{${TICK}();`, '}');
    if (!node.type.includes('Function')) continue;
    const { body } = node as FunctionNode;
    if (body.type !== 'BlockStatement') wrap(body, `(${TICK}(),`, ')');
    else {
      const directive = body.body.findLast((statement) => 'directive' in statement);
      openings.push(insert(directive?.end ?? body.start + 1, `;${TICK}();`));
    }
  }
  // Where two end at one place, the inner must close first.
  return applyEdits(code, [...closings.reverse(), ...openings]);
}

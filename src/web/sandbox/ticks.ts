import { parse, type AnyNode, type Function as FunctionNode, type WhileStatement } from 'acorn';
import { TICK } from './protocol';

const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

/** The body of the function that `node` declares, if it mentions its own name. */
function recursiveBody(node: AnyNode, code: string): FunctionNode['body'] | undefined {
  const declared = node.type === 'VariableDeclarator' ? node.init : node;
  if (!declared?.type.includes('Function') || !('id' in node) || node.id?.type !== 'Identifier') {
    return undefined;
  }
  const { body } = declared as FunctionNode;
  const words = code.slice(body.start, body.end).split(/[^\w$]+/);
  return words.includes(node.id.name) ? body : undefined;
}

/** Compiled code that calls `TICK` in every round of a loop or a recursion. Lines keep their numbers. */
export function withTicks(code: string): string {
  const openings: [at: number, text: string][] = [];
  const closings: typeof openings = [];
  function wrap({ start, end }: AnyNode, before: string, after: string): void {
    openings.push([start, before]);
    closings.push([end, after]);
  }

  const open: object[] = [parse(code, { ecmaVersion: 'latest', allowReturnOutsideFunction: true })];
  for (let node; (node = open.pop() as AnyNode | undefined);) {
    if (LOOP.test(node.type)) wrap((node as WhileStatement).body, `{${TICK}();`, '}');
    const body = node.type && recursiveBody(node, code);
    if (body?.type === 'BlockStatement') openings.push([body.start + 1, `${TICK}();`]);
    else if (body) wrap(body, `(${TICK}(),`, ')');
    for (const child of Object.values(node)) {
      if (typeof child === 'object' && child !== null) open.push(child);
    }
  }

  // Where two end at one place, the inner must close first.
  const insertions = [...closings.reverse(), ...openings].sort((a, b) => a[0] - b[0]);
  let [result, from] = ['', 0];
  for (const [at, text] of insertions) {
    result += code.slice(from, at) + text;
    from = at;
  }
  return result + code.slice(from);
}

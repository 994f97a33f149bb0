import { parse, type Node, type WhileStatement } from 'acorn';
import { TICK } from './protocol';

const LOOP = /^(For|ForIn|ForOf|While|DoWhile)Statement$/;

/** Compiled code that calls `TICK` in every round of every loop. Lines keep their numbers. */
export function withTicks(code: string): string {
  const insertions: [at: number, text: string][] = [];
  const open: object[] = [parse(code, { ecmaVersion: 'latest', allowReturnOutsideFunction: true })];
  for (let node; (node = open.pop());) {
    if (LOOP.test((node as Node).type)) {
      const { start, end } = (node as WhileStatement).body;
      insertions.push([start, `{${TICK}();`], [end, '}']);
    }
    for (const child of Object.values(node)) {
      if (typeof child === 'object' && child !== null) open.push(child);
    }
  }

  let [result, from] = ['', 0];
  for (const [at, text] of insertions.sort((a, b) => a[0] - b[0])) {
    result += code.slice(from, at) + text;
    from = at;
  }
  return result + code.slice(from);
}

// A statement dropped, moved or added.
import type { AnyNode, BlockStatement } from 'acorn';
import { isFunction, isLoop, nodesIn } from '../../sandbox/syntax-tree';
import { declarationOf, holds, isChangeable, isTopLevel, type Code } from '../code/code';
import { isValue } from '../code/roles';
import { entryOf, isLike, isList, type Editor, type Rule, type Term } from './edit';

const DECLARATION = /Declaration$/;
/** How many statements a moved one may pass. */
const MOST_CROSSED = 6;

function isInLoop(code: Code, node: AnyNode): boolean {
  const nearest = code.pathOf(node).find((each) => isLoop(each) || isFunction(each));
  return nearest !== undefined && isLoop(nearest);
}

/** Whether a statement means the same at `place`: it jumps only where it can, and declares nothing twice. */
function fitsAt(code: Code, statement: AnyNode, place: AnyNode): boolean {
  const nodes = nodesIn(statement);
  if (nodes.some(({ type }) => /^(Yield|Await|Labeled|Super)/.test(type))) return false;
  const leavesIt = (jump: AnyNode): boolean =>
    !code.pathOf(jump).some((each) => isLoop(each) && holds(statement, each));
  const jumps = nodes.filter(({ type }) => /^(Break|Continue)Statement$/.test(type));
  if (jumps.some((jump) => 'label' in jump && jump.label)) return false;
  if (jumps.some(leavesIt) && !isInLoop(code, place)) return false;
  const names = code
    .variablesAt(statement)
    .filter((each) => holds(statement, declarationOf(each)) && DECLARATION.test(statement.type));
  const isTaken = ({ name }: { name: string }): boolean =>
    code
      .variablesAt(place)
      .some((each) => each.name === name && !holds(statement, declarationOf(each)));
  return !names.some(isTaken);
}

/** The places between a block's statements, and at its ends. */
const gapsOf = ({ body, end }: BlockStatement): number[] => [
  ...body.map(({ start }) => start),
  end - 1,
];

/** Moves neighbouring statements to each gap nearby: in their block, around it, or inside it. */
function moves(run: readonly AnyNode[], block: BlockStatement, { code, offer }: Editor): void {
  const moved = { start: run[0].start, end: run.at(-1)!.end };
  const outer = code.pathOf(block).filter((each) => each.type === 'BlockStatement');
  const inner = nodesIn(block).filter((each) => each.type === 'BlockStatement');
  const all = [block, ...outer.slice(1, 3), ...inner].flatMap(({ body }): AnyNode[] => body);
  const text = `;${code.text.slice(moved.start, moved.end)};`;
  const line = code.lineAt(moved.start);
  const endLine = Math.min(line + 2, code.lineAt(run.at(-1)!.start));
  for (const target of new Set([...outer.slice(0, 3), ...inner])) {
    if (run.some((each) => holds(each, target) || !fitsAt(code, each, target))) continue;
    const node = holds(block, target) ? block : target;
    for (const gap of gapsOf(target).filter((each) => each <= moved.start || each >= moved.end)) {
      const isUp = gap <= moved.start;
      const [from, to] = isUp ? [gap, moved.start] : [moved.end, gap];
      const crossed = new Set(all.filter(({ start, end }) => from <= start && end <= to)).size;
      if (crossed > MOST_CROSSED || (target === block && crossed === 0)) continue;
      // A declaration that belongs inside the loop below is the commonest of all.
      const isReset = DECLARATION.test(run[0].type) && !isUp && target !== block;
      const rarity = (isReset ? 0.25 : 1.25) + 0.35 * crossed + (run.length - 1) / 2;
      const passed = code.text.slice(from, to);
      const range = isUp ? { start: gap, end: moved.end } : { start: moved.start, end: gap };
      offer({ ...range, text: isUp ? text + passed : passed + text, node, rarity, line, endLine });
    }
  }
}

/** Tests for the special cases that people forget. */
function guardsOf(terms: readonly Term[]): { text: string; rarity: number }[] {
  const names = terms.filter(
    ({ text, variable }) => text === variable.name && !isTopLevel(variable),
  );
  const numbers = names.filter(({ kind }) => kind === 'number').slice(0, 6);
  return [
    ...numbers.map(({ text }) => ({ text: `${text} === 0`, rarity: 0 })),
    ...numbers.flatMap((a, i) =>
      numbers.slice(i + 1).map((b) => ({ text: `${a.text} === ${b.text}`, rarity: 0.5 })),
    ),
    ...names
      .filter(({ kind }) => isList(kind))
      .flatMap(({ text }) =>
        [0, 1].map((n) => ({ text: `${text}.length === ${n}`, rarity: n / 2 })),
      ),
  ];
}

function additions(block: BlockStatement, editor: Editor): void {
  const { code, termsAt, offer } = editor;
  for (const [i, gap] of gapsOf(block).entries()) {
    const before = block.body[i - 1];
    if (/^(Return|Break|Continue|Throw)/.test(before?.type)) break;
    const terms = termsAt(block, gap);
    const line = code.lineAt(before ? before.end : block.start);
    const endLine = Math.min(line + 2, code.lineAt(gap));
    const add = (rarity: number, text: string): void =>
      offer({
        start: gap,
        end: gap,
        text: `${text};`,
        node: block,
        rarity,
        line,
        endLine,
        isAddition: true,
      });
    const names = terms.filter(
      ({ text, variable }) => text === variable.name && !isTopLevel(variable),
    );
    const inLoop = isInLoop(code, block);

    if (inLoop) add(2.5, 'break');
    for (const { text, kind, variable, rarity } of names) {
      const [{ type }] = variable.defs;
      const canChange = isChangeable(variable);
      // A `let` that never changes was meant to.
      const isIdle = canChange && variable.references.every((use) => !use.isWrite() || use.init);
      const base = isIdle ? 1 : 3;
      const sources = names.filter((other) => other.text !== text && other.kind !== 'function');
      if (canChange) {
        for (const other of isIdle ? terms : sources) {
          if (isLike(other.kind, kind)) add(base + 0.5 + other.rarity, `${text} = ${other.text}`);
        }
        if (kind === 'number') for (const change of ['++', ' = 0']) add(base + 0.5, text + change);
        if (kind === 'boolean') for (const value of [true, false]) add(base, `${text} = ${value}`);
        if (isList(kind)) add(3, `${text} = []`);
      }
      if (type !== 'Variable') continue;
      if (isList(kind) || kind === 'Set') {
        const isEmpty = kind === '[]' || kind === 'Set';
        for (const other of sources.filter(
          (each) => kind === 'Set' || isLike(each.kind, entryOf(kind!)),
        )) {
          add(
            (isEmpty ? 2 : 3) + rarity + other.rarity,
            `${text}.${kind === 'Set' ? 'add' : 'push'}(${other.text})`,
          );
        }
      }
      if (isList(kind)) add(3, `${text}.pop()`);
      if (kind === 'number[]') add(3, `${text}.sort((a, b) => a - b)`);
      if (kind === 'number[]' || kind === 'boolean[]') {
        for (const index of names.filter((each) => each.kind === 'number').slice(0, 3)) {
          const changes = kind === 'number[]' ? ['++'] : [' = true', ' = false'];
          for (const change of changes) add(3, `${text}[${index.text}]${change}`);
        }
      }
    }
    for (const guard of guardsOf(terms)) {
      if (inLoop) add(3 + guard.rarity, `if (${guard.text}) continue`);
      for (const result of [0, 1]) add(3.5 + guard.rarity, `if (${guard.text}) return ${result}`);
    }
  }
}

/** A value that is right but for a special case, or a test that forgets one. */
function specialCases(node: AnyNode, { code, termsAt, replace, operand, kindOf }: Editor): void {
  if (node.type === 'IfStatement') {
    for (const { text, rarity } of guardsOf(termsAt(node))) {
      const test = operand(node.test);
      replace(3 + rarity, node.test, `${test} && !(${text})`, `${test} || ${text}`);
    }
  }
  const isPushed = node.type === 'CallExpression' && code.textOf(node.callee).endsWith('.push');
  const isResult = node.type === 'ReturnStatement' || node.type === 'ArrowFunctionExpression';
  const value = isPushed
    ? node.arguments[0]
    : isResult && ('body' in node ? node.body : node.argument);
  const kind = value && kindOf(value);
  if (!value || !kind || !isValue(code, value)) return;
  const terms = termsAt(value);
  const lists = terms.filter((term) => term.kind === kind).map(({ text }) => text);
  for (const { text, rarity } of guardsOf(terms).filter((guard) => guard.rarity === 0)) {
    const others = kind === 'number' ? ['0', '1'] : isList(kind) ? lists : [];
    replace(
      3.5 + rarity,
      value,
      ...others.map((other) => `${text} ? ${other} : ${operand(value)}`),
    );
  }
}

function rewordings(node: AnyNode, { code, replace, offer, namesAt, kindOf }: Editor): void {
  const between = (start: number, end: number, text: string, rarity: number): void => {
    const line = code.lineAt(end);
    offer({ start, end, text, node, rarity, line, endLine: line });
  };
  if (node.type === 'BreakStatement' && isInLoop(code, node)) replace(1, node, 'continue;');
  if (node.type === 'ContinueStatement') replace(1, node, 'break;');
  if (node.type === 'ReturnStatement' && isInLoop(code, node))
    replace(2.5, node, 'continue;', 'break;');
  if (node.type === 'ForInStatement') between(node.left.end, node.right.start, ' of ', 0);
  if (node.type === 'ForStatement' && !node.update && node.init?.type === 'VariableDeclaration') {
    const [{ id }] = node.init.declarations;
    const at = code.text.lastIndexOf(')', node.body.start);
    if (id.type === 'Identifier') between(at, at, `${id.name}++`, 0);
  }
  if (node.type === 'ForOfStatement' && isList(kindOf(node.right))) {
    replace(2, node.right, `[...${code.textOf(node.right)}.keys()]`);
  }
  if (node.type === 'IfStatement') {
    const { consequent, alternate, test } = node;
    const text = code.textOf(node);
    if (!alternate) replace(3.5, node, `while (${code.textOf(test)}) ${code.textOf(consequent)}`);
    else {
      const [head, tail] = [text.slice(0, consequent.end - node.start), code.textOf(alternate)];
      const line = code.lineAt(alternate.start);
      const edit = { start: node.start, end: node.end, node, line, endLine: line };
      offer({
        ...edit,
        text: `{${head};${tail}}`,
        rarity: alternate.type === 'IfStatement' ? 0.5 : 3,
      });
    }
  }
  if (node.type === 'ExpressionStatement' && node.expression.type !== 'AssignmentExpression') {
    // A result that goes nowhere.
    const text = code.textOf(node.expression);
    replace(2, node, `return ${text};`);
    for (const name of namesAt(node)) {
      const canChange = isChangeable(name.variable);
      const isSame = kindOf(node.expression) && isLike(name.kind, kindOf(node.expression));
      if (canChange && isSame) replace(2, node, `${name.text} = ${text};`);
    }
  }
  if (node.type === 'UpdateExpression' && code.parentOf(node).type === 'ExpressionStatement') {
    const terms = namesAt(node).flatMap(({ text, kind }) => (kind === 'number' ? [text] : []));
    replace(3, node, ...terms.map((text) => `${code.textOf(node.argument)} += ${text}`));
  }
  if (node.type === 'VariableDeclarator' && !node.init && code.parentOf(node).end - node.end < 2) {
    const isLoopVariable = /^For(In|Of)/.test(code.parentOf(code.parentOf(node)).type);
    if (!isLoopVariable)
      for (const value of ['0', '[]', 'Infinity']) between(node.end, node.end, ` = ${value}`, 1);
  }
  if (
    node.type === 'VariableDeclaration' &&
    node.kind !== 'var' &&
    node.declarations.length === 1
  ) {
    // A second declaration that hides the first, or a `const` that has to change.
    const [{ start, init, id }] = node.declarations;
    const isInBlock = code.parentOf(node).type === 'BlockStatement';
    if (init && isInBlock && id.type === 'Identifier') {
      between(node.start, start, '', 2);
      if (node.kind === 'const') between(node.start, start, 'let ', 2);
    }
  }
}

export const statements: Rule = (node, editor) => {
  const { code, offer } = editor;
  if (!code.pathOf(node).some(isFunction)) return;
  rewordings(node, editor);
  specialCases(node, editor);
  if (node.type === 'BlockStatement') additions(node, editor);

  const parent = code.parentOf(node);
  if (parent.type !== 'BlockStatement' || node.type === 'FunctionDeclaration') return;
  if (!DECLARATION.test(node.type)) {
    const [line, last] = [code.lineAt(node.start), code.lineAt(node.end)];
    const endLine = Math.min(last, line + 2);
    offer({ start: node.start, end: node.end, text: ';', node, rarity: 2, line, endLine });
  }
  if (!isLoop(node)) moves([node], parent, editor);
  const next = parent.body[parent.body.indexOf(node as never) + 1];
  if (node.type === 'VariableDeclaration' && next?.type === node.type)
    moves([node, next], parent, editor);
};

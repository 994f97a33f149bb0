import type { AnyNode } from 'acorn';
import type { Variable } from 'eslint-scope';
import type { Edit } from '../../sandbox/syntax-tree';
import { declarationOf, holds, isTopLevel, type Code } from '../code/code';
import { isShorthand } from '../code/roles';

/** A small change that might mend a bug, or make one. */
export interface SmallEdit extends Edit {
  code: Code;
  /** The node that it is about. */
  node: AnyNode;
  /** How seldom it is the one that is needed: from 0 for a classic slip, to about 6. */
  rarity: number;
  /** The lines that a person would say are at fault. */
  line: number;
  endLine: number;
  /** It adds a statement, so the fault is something missing between those lines. */
  isAddition?: boolean;
}

/** What is known of the code beyond its text. Edits that need more than is known are left out. */
export interface Knowledge {
  /** Such as `number[]`, for a value or for the name in a declaration. */
  kindOf(node: AnyNode): string | undefined;
  /** How many arguments a function needs. */
  arityOf(variable: Variable): number | undefined;
  /** Constants and field names that the task is known to need. */
  numbers: readonly number[];
  fields: readonly string[];
}

/** An expression that could be written at some place. */
export interface Term {
  text: string;
  kind?: string;
  /** What it adds to an edit's rarity. A variable that nothing reads is probably needed somewhere. */
  rarity: number;
  variable: Variable;
}

/** What a rule works with. */
export interface Editor extends Knowledge {
  code: Code;
  /** Offers each text in place of a node. */
  replace(rarity: number, node: AnyNode, ...texts: string[]): void;
  offer(edit: Omit<SmallEdit, 'code'>): void;
  /** A node's text, in brackets unless it needs none beside an operator or before a dot. */
  operand(node: AnyNode): string;
  /** The variables that have a value at a position of `node`. By default, at its start. */
  namesAt(node: AnyNode, position?: number): Term[];
  /** Those, and what lies one step inside them: a length, an entry or a field. */
  termsAt(node: AnyNode, position?: number): Term[];
}

export type Rule = (node: AnyNode, editor: Editor) => void;

export const isList = (kind: string | undefined): kind is string => kind?.endsWith('[]') ?? false;
export const entryOf = (kind: string): string | undefined => kind.slice(0, -2) || undefined;
export const fieldsOf = (kind: string | undefined): string[] =>
  kind?.endsWith('}') ? (kind.match(/\w+/g) ?? []) : [];

/** Whether two kinds may be the same. An empty list fits any list, and the unknown fits anything. */
export function isLike(a: string | undefined, b: string | undefined): boolean {
  if (!a || !b || a === b) return true;
  return isList(a) && isList(b) && isLike(entryOf(a), entryOf(b));
}

/** Whether an operator stands outside all brackets. */
function isLoose(text: string): boolean {
  let depth = 0;
  const outside = [...text].filter((char) => {
    depth += '([{'.includes(char) ? 1 : ')]}'.includes(char) ? -1 : 0;
    return depth === 0;
  });
  return /[^\w$.)\]}]/.test(outside.join('').replace(/\s*\./g, '.'));
}

const bracketed = (text: string): string => (isLoose(text) ? `(${text})` : text);

const BINDS = /^(Binary|Logical|Unary|Member)Expression$/;
const UNREAD = -1.5;

export function editorOf(code: Code, knowledge: Knowledge, edits: SmallEdit[]): Editor {
  const { kindOf } = knowledge;
  const offer: Editor['offer'] = (edit) => void edits.push({ ...edit, code });

  function replace(rarity: number, node: AnyNode, ...texts: string[]): void {
    const { start, end } = node;
    const parent = code.parentOf(node);
    const isIndex = parent.type === 'MemberExpression' && parent.property === node;
    const isTight = BINDS.test(parent.type) && !isIndex;
    const key = isShorthand(code, node) ? `${code.textOf(node)}: ` : '';
    const old = code.textOf(node);
    for (const text of texts.filter((each) => each !== old)) {
      // The fault is where the texts start to differ, which in a chain of calls may be lines later.
      const same = text.startsWith(old)
        ? old.length - 1
        : [...old].findIndex((c, i) => c !== text[i]);
      const line = code.lineAt(start + same);
      const fitted = key + (isTight ? bracketed(text) : text);
      offer({ start, end, text: fitted, node, rarity, line, endLine: line });
    }
  }

  function namesAt(node: AnyNode, position: number = node.start): Term[] {
    const hasValue = (variable: Variable): boolean => {
      const [{ type, node: declaration }] = variable.defs;
      if (type !== 'Variable') return true;
      if (isTopLevel(variable)) return !holds(declaration as AnyNode, node);
      return (declaration as AnyNode).end <= position;
    };
    return code
      .variablesAt(node)
      .filter(hasValue)
      .map((variable) => {
        const isFunction = /^(FunctionName|ImportBinding)$/.test(variable.defs[0].type);
        const isUnread = !isFunction && !variable.references.some((use) => use.isRead());
        const kind = kindOf(declarationOf(variable)) ?? (isFunction ? 'function' : undefined);
        const rarity = isUnread && variable.name[0] !== '_' && !isTopLevel(variable) ? UNREAD : 0;
        return { text: variable.name, kind, rarity, variable };
      });
  }

  function termsAt(node: AnyNode, position?: number): Term[] {
    const names = namesAt(node, position);
    const counters = names.filter(({ kind }) => kind === 'number').slice(0, 4);
    const inside = names.flatMap((name): Term[] => {
      const part = (suffix: string, kind: string | undefined, rarity: number): Term => ({
        ...name,
        text: name.text + suffix,
        kind,
        rarity: name.rarity + rarity,
      });
      if (!isList(name.kind))
        return fieldsOf(name.kind).map((field) => part(`.${field}`, undefined, 1));
      const entry = entryOf(name.kind);
      return [
        part('.length', 'number', 0.5),
        part('[0]', entry, 1.5),
        ...(isList(entry) ? [part('[0].length', 'number', 1)] : []),
        ...counters.map(({ text }) => part(`[${text}]`, entry, 1.5)),
      ];
    });
    return [...names, ...inside];
  }

  const operand = (node: AnyNode): string => bracketed(code.textOf(node));
  return { ...knowledge, code, replace, offer, operand, namesAt, termsAt };
}

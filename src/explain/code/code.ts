import type { AnyNode, Program } from 'acorn';
import { analyze, type Scope, type Variable } from 'eslint-scope';
import { codeLinesIn, parseModule } from '../../sandbox/compile';
import { stripTypes } from '../../sandbox/strip-types';
import { childrenOf, nodesIn } from '../../sandbox/syntax-tree';

/** A student's file as JavaScript, line for line, with what there is to know without running it. */
export interface Code {
  file: string;
  text: string;
  tree: Program;
  /** Each before those inside it. */
  nodes: AnyNode[];
  parentOf(node: AnyNode): AnyNode;
  /** The node, its parent, and so on up to the tree. */
  pathOf(node: AnyNode): AnyNode[];
  textOf(node: AnyNode): string;
  lineAt(position: number): number;
  /** The variables whose names mean something at a node, innermost first. */
  variablesAt(node: AnyNode): Variable[];
}

export const javaScriptOf = (source: string): string => stripTypes(codeLinesIn(source).join('\n'));

export function parseCode(file: string, text: string): Code {
  const tree = parseModule(text);
  const nodes = nodesIn(tree);
  const parents = new Map(nodes.flatMap((node) => childrenOf(node).map((child) => [child, node])));
  const options = { ecmaVersion: 2026, sourceType: 'module', fallback: 'iteration' } as const;
  const scopes = analyze(tree as never, options);
  const lineEnds = [...text.matchAll(/\n/g)].map(({ index }) => index);

  function pathOf(node: AnyNode): AnyNode[] {
    const path = [node];
    for (const each of path) if (parents.has(each)) path.push(parents.get(each)!);
    return path;
  }

  function variablesAt(node: AnyNode): Variable[] {
    const holder = pathOf(node).find((each) => scopes.acquire(each as never))!;
    const byName = new Map<string, Variable>();
    for (
      let scope: Scope | null = scopes.acquire(holder as never, true);
      scope;
      scope = scope.upper
    ) {
      for (const each of scope.variables) {
        if (each.defs.length > 0 && !byName.has(each.name)) byName.set(each.name, each);
      }
    }
    return [...byName.values()];
  }

  return {
    file,
    text,
    tree,
    nodes,
    parentOf: (node) => parents.get(node)!,
    pathOf,
    textOf: ({ start, end }) => text.slice(start, end),
    lineAt: (position) => lineEnds.findLastIndex((end) => end < position) + 2,
    variablesAt,
  };
}

/** The name in a variable's declaration. */
export const declarationOf = ({ identifiers }: Variable): AnyNode => identifiers[0] as AnyNode;

export const isTopLevel = ({ scope }: Variable): boolean => scope.type === 'module';

export const isChangeable = ({ defs: [{ type, parent }] }: Variable): boolean =>
  type === 'Variable' && (parent as { kind?: string }).kind !== 'const';

export const holds = (outer: AnyNode, inner: { start: number; end: number }): boolean =>
  outer.start <= inner.start && inner.end <= outer.end;

/** The name of the top-level function, class or constant that a node is part of. */
export function ownerOf(code: Code, node: AnyNode): string | undefined {
  const owner = code
    .pathOf(node)
    .findLast((each) => 'id' in each && each.id?.type === 'Identifier');
  return owner && (owner as { id: { name: string } }).id.name;
}

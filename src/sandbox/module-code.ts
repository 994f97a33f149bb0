// A browser has no linker that takes files from a map, so modules become plain functions that
// inside/modules.ts links, for the site and the command line alike.
import type { AnyNode, ExportDefaultDeclaration, Identifier, Literal, Program } from 'acorn';
import { analyze, type Variable } from 'eslint-scope';
import type { Imported } from './inside/modules';
import { IMPORT_SUFFIX } from './sandbox';
import { applyEdits, insert, nodesIn, type Edit } from './syntax-tree';

const DEFAULT = 'default$export';
/** What `import()` becomes. The host's own would reach outside the student's files. */
const LATE_IMPORT = 'import$later';

export interface ModuleCode {
  /** The body of a `ModuleFunction`, line for line. */
  code: string;
  /** Each file that it names in an `import` or a `require`. */
  imports: string[];
}

const nameOf = (node: Identifier | Literal): string =>
  node.type === 'Identifier' ? node.name : String(node.value);

function namesDeclaredBy(node: AnyNode | null): string[] {
  switch (node?.type) {
    case 'Identifier':
      return [node.name];
    case 'VariableDeclaration':
      return node.declarations.flatMap(({ id }) => namesDeclaredBy(id));
    case 'FunctionDeclaration':
    case 'ClassDeclaration':
      return namesDeclaredBy(node.id);
    case 'ArrayPattern':
      return node.elements.flatMap(namesDeclaredBy);
    case 'ObjectPattern':
      return node.properties.flatMap((each) =>
        namesDeclaredBy(each.type === 'Property' ? each.value : each),
      );
    case 'AssignmentPattern':
      return namesDeclaredBy(node.left);
    case 'RestElement':
      return namesDeclaredBy(node.argument);
    default:
      return [];
  }
}

/** What a module's `import` and `export` statements say, and the edits that take them out. */
interface Statements {
  requests: string[];
  /** By local name. */
  imports: Map<string, Imported>;
  /** The local name, or the import, behind each export. */
  exports: Map<string, string | Imported>;
  stars: string[];
  edits: Edit[];
}

/** The name that a default export has in its module, and the edits that declare it. */
function defaultExport({ start, end, declaration }: ExportDefaultDeclaration): [string, Edit[]] {
  const [name] = declaration.type.endsWith('Declaration') ? namesDeclaredBy(declaration) : [];
  if (name) return [name, [{ start, end: declaration.start, text: '' }]];
  if (declaration.type !== 'FunctionDeclaration') {
    const text = `const ${DEFAULT}=`;
    return [DEFAULT, [{ start, end: declaration.start, text }, insert(end, ';')]];
  }
  // A function without a name is hoisted too.
  const { async, generator, params, body } = declaration;
  const head = `${async ? 'async ' : ''}function${generator ? '*' : ''} ${DEFAULT}(`;
  return [
    DEFAULT,
    [{ start, end: (params[0] ?? body).start, text: head + (params[0] ? '' : ')') }],
  ];
}

function statementsOf(tree: Program): Statements {
  const requests: string[] = [];
  const imports: Statements['imports'] = new Map();
  const exports: Statements['exports'] = new Map();
  const stars: string[] = [];
  const edits: Edit[] = [];
  for (const node of tree.body) {
    const { start, end } = node;
    const from = 'source' in node && node.source ? nameOf(node.source) : undefined;
    if (from !== undefined) requests.push(from);
    if (node.type === 'ImportDeclaration') {
      for (const each of node.specifiers) {
        const name = each.type === 'ImportSpecifier' ? nameOf(each.imported) : 'default';
        const isNamespace = each.type === 'ImportNamespaceSpecifier';
        imports.set(each.local.name, isNamespace ? [from!] : [from!, name]);
      }
    } else if (node.type === 'ExportAllDeclaration') {
      if (node.exported) exports.set(nameOf(node.exported), [from!]);
      else stars.push(from!);
    } else if (node.type === 'ExportDefaultDeclaration') {
      const [name, declaring] = defaultExport(node);
      exports.set('default', name);
      edits.push(...declaring);
      continue;
    } else if (node.type !== 'ExportNamedDeclaration') {
      continue;
    } else if (node.declaration) {
      for (const name of namesDeclaredBy(node.declaration)) exports.set(name, name);
      edits.push({ start, end: node.declaration.start, text: '' });
      continue;
    } else {
      for (const { local, exported } of node.specifiers) {
        exports.set(nameOf(exported), from === undefined ? nameOf(local) : [from, nameOf(local)]);
      }
    }
    edits.push({ start, end, text: ';' });
  }
  return { requests, imports, exports, stars, edits };
}

/** Each reading of an imported name becomes a call that fetches its value of the moment. */
function liveReads(tree: Program, nodes: readonly AnyNode[]): Edit[] {
  const statementStarts = new Set<number>();
  const shorthands = new Set<number>();
  const exported = new Set<number>();
  for (const node of nodes) {
    if (node.type === 'ExpressionStatement') statementStarts.add(node.start);
    if (node.type === 'Property' && node.shorthand) shorthands.add(node.start);
    if (node.type === 'ExportSpecifier') exported.add(node.start);
  }
  const options = { ecmaVersion: 2026, sourceType: 'module', fallback: 'iteration' } as const;
  const isImport = ({ defs }: Variable): boolean => defs[0]?.type === 'ImportBinding';
  return analyze(tree as never, options)
    .scopes[1].variables.filter(isImport)
    .flatMap(({ references }) => references.filter((use) => use.isReadOnly()))
    .map(({ identifier }) => identifier as Identifier)
    .filter(({ start }) => !exported.has(start))
    .map(({ start, end, name }) => {
      // A statement that opened with a bracket would continue the line above it.
      const lead = shorthands.has(start) ? `${name}:` : statementStarts.has(start) ? '0,' : '';
      return { start, end, text: `${lead}(${name}${IMPORT_SUFFIX}())` };
    });
}

/** The file that a `require(…)` or an `import(…)` names in plain quotes. */
function askedFor(node: AnyNode): string[] {
  const isRequire =
    node.type === 'CallExpression' && 'name' in node.callee && node.callee.name === 'require';
  const path = isRequire ? node.arguments[0] : node.type === 'ImportExpression' && node.source;
  if (!path) return [];
  if (path.type === 'TemplateLiteral') return [path.quasis[0].value.raw];
  return path.type === 'Literal' ? [nameOf(path)] : [];
}

/** A script with no `import` or `export` statement, as the body of a `ModuleFunction`. */
export const plainModule = (code: string): string =>
  `return function*(){'use strict';yield{};yield;${code}\n}`;

export function moduleCode(text: string, tree: Program): ModuleCode {
  const nodes = nodesIn(tree);
  const { requests, imports, exports, stars, edits } = statementsOf(tree);
  const reads = imports.size > 0 ? liveReads(tree, nodes) : [];
  const lateImports = nodes
    .filter(({ type }) => type === 'ImportExpression')
    .map(({ start }) => ({ start, end: start + 'import'.length, text: LATE_IMPORT }));

  const entries = [...exports].map(([name, source]) => {
    const imported = typeof source === 'string' ? imports.get(source) : source;
    return `[${JSON.stringify(name)},${imported ? JSON.stringify(imported) : `()=>${source}`}]`;
  });
  const lists = JSON.stringify({ requests, stars, imports: [...imports.values()] });
  const locals = [...imports.keys()];
  const head = [
    `const[${locals.map((name) => name + IMPORT_SUFFIX)}]=yield{...${lists},exports:[${entries}]}`,
    // These are only ever assigned to, which then fails as it does in Node.
    ...locals.map((name) => `${name}=0`),
    `${LATE_IMPORT}=async(path)=>require(await path)`,
  ];
  const body = applyEdits(text, [...edits, ...reads, ...lateImports]);
  return {
    // As in a module, a block refuses two functions of one name.
    code: `return function*(){'use strict';{${head};yield;${body}\n}}`,
    imports: [...new Set([...requests, ...nodes.flatMap(askedFor)])],
  };
}

// Records a few calls of the student's code, to learn which edits are worth a try.
import type { AnyNode } from 'acorn';
import type { Variable } from 'eslint-scope';
import { encodeCall } from '../../grading/calls/call';
import { stemOf, targetOf } from '../../sandbox/resolve';
import { isFunction, type FunctionNode } from '../../sandbox/syntax-tree';
import { declarationOf, ownerOf, parseCode, type Code } from '../code/code';
import { editsOf } from '../edits';
import type { Knowledge, SmallEdit } from '../edits/edit';
import type { Recording } from '../monitor/protocol';
import type { Recorder } from '../monitor/recorded';
import type { Cases, Search } from './cases';
import { costOf, type Case } from './trials';

const RECORDED_CASES = 3;
/** What an edit's rarity gains or loses by how the calls cover it. */
const ONLY_WHEN_FAILING = -0.75;
const NOT_REACHED = 1.5;

export interface Survey {
  sites: Recorder['sites'];
  failing: Recording[];
  passing: Recording[];
}

export async function surveyOf(
  { task }: Search,
  cases: Cases,
  recorder: Recorder,
): Promise<Survey> {
  async function recordings(some: readonly Case[]): Promise<Recording[]> {
    const all: Recording[] = [];
    for (const { sample, index, call: at = 0 } of some
      .toSorted((a, b) => costOf(a) - costOf(b))
      .slice(0, RECORDED_CASES)) {
      const call = sample.calls[at];
      const made = { fn: task.name, returns: task.returns, encoded: encodeCall(call) };
      const isRule = index >= task.checks.length;
      const { recording } = await recorder.record(made, isRule ? 'writes' : undefined);
      if (recording) all.push(recording);
    }
    return all;
  }
  const [rules, checks] = [true, false].map((isRule) =>
    cases.failing.filter(({ index }) => index >= task.checks.length === isRule),
  );
  const failing = [...(await recordings(checks)), ...(await recordings(rules))];
  return { sites: recorder.sites, failing, passing: await recordings(cases.passing) };
}

const referenceOf = ({ work }: Search, lesson: string | undefined): Code | undefined => {
  const found = work.course.lessons.find(({ id }) => id === lesson);
  return found && parseCode(found.id, found.standIn);
};

/** The code, with an import of each function that it leaves out of the lessons that it imports. */
export function withWholeImports(search: Search, code: Code): Code {
  const taken = new Set(code.text.match(/[\w$]+/g));
  const ids = search.work.course.lessons.map(({ id }) => id);
  const lines = code.tree.body.flatMap((node) => {
    if (node.type !== 'ImportDeclaration') return [];
    const path = String(node.source.value);
    const id = targetOf(code.file, path)?.toLowerCase();
    const isEarlier = ids.slice(0, ids.indexOf(search.lesson)).includes(id!);
    const { functions = {} } =
      search.work.course.lessons.find((each) => isEarlier && each.id === id) ?? {};
    const names = Object.keys(functions).filter((name) => taken.size < taken.add(name).size);
    return [`import {${names}} from ${JSON.stringify(path)};`];
  });
  return parseCode(code.file, `${code.text}\n;${lines.join('')}`);
}

function functionOf({ defs: [definition] }: Variable): FunctionNode | undefined {
  const node = definition.node as AnyNode;
  const value = node.type === 'VariableDeclarator' ? node.init : node;
  return value && definition.type !== 'Parameter' && isFunction(value) ? value : undefined;
}

function knowledgeOf(search: Search, code: Code, kinds: ReadonlyMap<AnyNode, string>): Knowledge {
  const { nodes } = referenceOf(search, search.lesson)!;
  const literals = nodes.flatMap((node) => (node.type === 'Literal' ? [node.value] : []));
  const fields = [...kinds.values()].flatMap((kind) => /{(.+)}/.exec(kind)?.[1].split(',') ?? []);
  return {
    numbers: [...new Set(literals.filter((value) => typeof value === 'number'))],
    fields: [...new Set(fields)],
    kindOf(node) {
      if (kinds.get(node) || node.type !== 'Identifier') return kinds.get(node) || undefined;
      const variable = code.variablesAt(node).find(({ name }) => name === node.name);
      if (variable && functionOf(variable)) return 'function';
      return (variable && kinds.get(declarationOf(variable))) || undefined;
    },
    arityOf(variable) {
      const ofLessons = search.work.course.lessons.map(({ functions }) => functions[variable.name]);
      return (functionOf(variable)?.params ?? ofLessons.find(Boolean))?.length;
    },
  };
}

/** The edits of the functions that failing calls ran, but for those that are `sound`. Likeliest first. */
export function editsToTry(
  search: Search,
  codes: readonly Code[],
  survey: Survey,
  sound: ReadonlySet<string>,
): SmallEdit[] {
  const { sites, failing, passing } = survey;
  const kinds = new Map<AnyNode, string>();
  for (const [site, kind] of [...passing, ...failing].flatMap((each) =>
    Object.entries(each.kinds),
  )) {
    const { node } = sites[Number(site)];
    if (!/\w/.test(kinds.get(node) ?? '')) kinds.set(node, kind || (kinds.get(node) ?? ''));
  }
  const reachedBy = (recordings: readonly Recording[]): Set<AnyNode> =>
    new Set(
      recordings.flatMap(({ kinds }) => Object.keys(kinds).map((site) => sites[Number(site)].node)),
    );
  const [byFailing, byPassing] = [reachedBy(failing), reachedBy(passing)];

  const edits = codes.flatMap((code) => {
    const own = sites.filter((site) => site.code === code).map(({ node }) => node);
    const linesOf = (reached: ReadonlySet<AnyNode>): Set<number> =>
      new Set(own.filter((node) => reached.has(node)).map(({ start }) => code.lineAt(start)));
    const [all, failed, passed] = [new Set(own), byFailing, byPassing].map(linesOf);
    const isSound = (owner: string | undefined): boolean =>
      stemOf(code.file).toLowerCase() === search.lesson && sound.has(owner!);
    // A top-level constant counts as run, though the name of a function that was not called does not.
    const owners = new Set(
      own.filter((node) => byFailing.has(node)).map((node) => ownerOf(code, node)),
    );
    const nodes = code.nodes.filter((node) => {
      const owner = ownerOf(code, node);
      return owner !== undefined && owners.has(owner) && !isSound(owner);
    });
    const suspicion = (line: number): number => {
      if (!failed.has(line)) return all.has(line) ? NOT_REACHED : 0;
      return passing.length > 0 && !passed.has(line) ? ONLY_WHEN_FAILING : 0;
    };
    return editsOf(code, nodes, knowledgeOf(search, code, kinds)).map((edit) => ({
      ...edit,
      rarity: edit.rarity + suspicion(edit.line),
    }));
  });
  return edits.sort((a, b) => a.rarity - b.rarity);
}

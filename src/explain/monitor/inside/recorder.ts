// Runs in the sandbox. Code that was rewritten for recording reports to the hooks here.
import { showSafely } from '../../../grading/calls/encode';
import type { Plan, Recording } from '../protocol';

const MAX_PASSES = 2000;
/** A site's kind is clear by now, or never. */
const LOOKS_AT_A_SITE = 20;

type Reader = () => unknown;

interface OpenPass {
  site: number;
  number: number;
  /** Each variable in sight, with the site of its declaration. */
  variables: [site: number, read: Reader][];
  result?: unknown;
}

let recording: Recording;
let looks: number[];
let loops: Map<number, number>;
let topLevel: { site: number; read: Reader; before?: string }[];
let plan: Plan | undefined;
let given: { value: unknown; before: string }[] = [];

/** Such as `number[][]` or `{offset,scale}`. Empty where the value does not tell. */
function kindOf(value: unknown, depth: number = 0): string {
  if (value === undefined || value === null || depth > 4) return '';
  if (typeof value !== 'object') return typeof value;
  if (value instanceof Set) return 'Set';
  if (value instanceof Map) return 'Map';
  if (Array.isArray(value) || ArrayBuffer.isView(value)) {
    return `${kindOf((value as unknown[])[0], depth + 1)}[]`;
  }
  const fields = Object.keys(value).filter((field) => /^[A-Za-z_]\w*$/.test(field));
  return `{${fields.slice(0, 12).sort()}}`;
}

function note(site: number, value: unknown): void {
  looks[site] = (looks[site] ?? 0) + 1;
  const known = recording.kinds[site] ?? '';
  if (looks[site] <= LOOKS_AT_A_SITE && !/\w/.test(known)) {
    recording.kinds[site] = kindOf(value) || known;
  }
}

/** Undefined for a variable that has no value yet. */
function valueOf(read: Reader): { value: unknown } | undefined {
  try {
    return { value: read() };
  } catch {
    return undefined;
  }
}

function shown(read: Reader): string | null {
  const found = valueOf(read);
  return found && typeof found.value !== 'function' ? showSafely(found.value) : null;
}

const hooks = {
  /** `mustExist` is for a place where `undefined` can only do harm. */
  see(site: number, value: unknown, mustExist?: boolean): unknown {
    note(site, value);
    if (Number.isNaN(value) || (mustExist && value === undefined)) {
      recording.firstBad ??= { site, value: String(value) };
    }
    return value;
  },

  /** Follows whatever may have written to an array or an object. */
  afterWrite(site: number, value: unknown): unknown {
    if (recording.write) return value;
    const argument = given.findIndex((each) => JSON.stringify(each.value) !== each.before);
    if (argument >= 0) recording.write = { site, argument };
    return value;
  },

  declare(site: number, read: Reader): void {
    topLevel.push({ site, read });
  },

  open(site: number, number: number, variables: OpenPass['variables']): OpenPass {
    loops.set(site, number);
    return { site, number, variables };
  },

  close(pass: OpenPass): void {
    const { site, number, variables } = pass;
    if ((looks[site] = (looks[site] ?? 0) + 1) <= LOOKS_AT_A_SITE) {
      recording.kinds[site] ??= '';
      for (const [declared, read] of variables) note(declared, valueOf(read)?.value);
    }
    if (plan?.record !== 'passes') return;
    recording.isCut ||= recording.passes.length >= MAX_PASSES;
    if (recording.isCut) return;
    const values = variables.map(([, read]) => shown(read));
    const result = 'result' in pass ? showSafely(pass.result) : undefined;
    recording.passes.push({ site, number, values, result });
  },
};

export const recorder = {
  hooks,

  restart(): void {
    recording = { kinds: {}, changed: [], passes: [], isCut: false };
    [looks, loops, topLevel, given, plan] = [[], new Map(), [], [], undefined];
  },

  beforeCall(next: Plan, args: unknown[]): void {
    plan = next;
    for (const each of topLevel) each.before = shown(each.read) ?? undefined;
    if (plan.record !== 'writes') return;
    given = args.map((value) => ({ value, before: JSON.stringify(value) }));
  },

  finish(): Recording {
    const changed = topLevel.filter(({ read, before }) => (shown(read) ?? undefined) !== before);
    const [most] = [...loops].sort((a, b) => b[1] - a[1]);
    const longest = most && { site: most[0], passes: most[1] };
    return { ...recording, changed: changed.map(({ site }) => site), longest };
  },
};

import type { Lesson } from '../../course/course';
import type { EncodedCall } from '../../grading/calls/call';
import type { Batch, Outcome } from '../../grading/calls/submission';
import { compile, parseModule, type Compile } from '../../sandbox/compile';
import { link, type Program } from '../../sandbox/link';
import { memo } from '../../sandbox/memo';
import { moduleCode, plainModule } from '../../sandbox/module-code';
import { MODULE_PARAMETERS, type Sandbox, type StudentFiles } from '../../sandbox/sandbox';
import { submissionOf } from '../../sandbox/submission';
import { withTicks } from '../../sandbox/ticks';
import monitorCode from './inside/monitor.ts?script';
import { MONITOR, type Plan, type Recording } from './protocol';

/** A student's files, and somewhere to run them. */
export interface Work {
  course: { lessons: readonly Pick<Lesson, 'id' | 'standIn' | 'functions'>[] };
  files: StudentFiles;
  /** Nothing else may use it meanwhile, and sessions that were open in it are lost. */
  sandbox: Sandbox;
  /** Once it is aborted, the job rejects with its reason, at the sandbox's next reply. */
  signal?: AbortSignal;
}

/** A lesson's file, loaded with the monitor around it. */
export interface Monitored {
  /** Each call must come from `planned`. */
  run(batch: Omit<Batch, 'fn'>): Promise<Outcome[]>;
  /** The steps that were taken since this was last asked. */
  steps(): Promise<number>;
  /** Of the last call. */
  recording(): Promise<Recording | undefined>;
}

const STEP = `--${MONITOR}.stepsLeft<0&&${MONITOR}.stop()`;
const SCRIPT = 'monitored.js';
const ASKING_CPU_MS = 1000;
/** Files longer than this are no student's own work, and are left alone. */
const MAX_CHARACTERS = 60_000;

const compiled = memo(compile);
const counting = memo((code: string) => withTicks(code, STEP));

export const planned = (calls: readonly EncodedCall[], plan: Plan): EncodedCall[] =>
  calls.map((call) =>
    typeof call === 'number'
      ? call
      : `${call.slice(0, -1)}${call === '[]' ? '' : ','}${JSON.stringify(plan)}]`,
  );

/**
 * A lesson's file and all that it imports. The reference stands in for the earlier lessons.
 * `rewritten` has JavaScript to use in place of some files.
 */
export function programOf(
  { course, files }: Work,
  lesson: string,
  rewritten: ReadonlyMap<string, string> = new Map(),
): Program | undefined {
  const ids = course.lessons.map(({ id }) => id);
  const code = new Map(course.lessons.map(({ id, standIn }) => [id, standIn]));
  const compileEach: Compile = (file, text) => {
    const js = rewritten.get(file);
    if (js !== undefined) return { kind: 'compiled', ...moduleCode(js, parseModule(js)) };
    if (text.length <= MAX_CHARACTERS || !files.has(file)) return compiled(file, text);
    return { kind: 'unreadable', message: `${file} is too long to follow.` };
  };
  const program = link(
    files,
    lesson,
    { lessons: ids.slice(0, ids.indexOf(lesson)), code },
    compileEach,
  );
  return program.kind === 'program' ? program : undefined;
}

/** One script holds the monitor and every file, so that a new run needs no new load. */
function scriptOf({ scripts, entry, links }: Program, switchCount: number): string {
  const functions = scripts.map(
    ({ name, code }) => `${JSON.stringify(name)}(${MODULE_PARAMETERS}){${counting(code)}\n}`,
  );
  const inside = `${MONITOR}$inside`;
  const rest = JSON.stringify([entry, links, switchCount]);
  return plainModule(
    `const ${inside}=(function(exports){${monitorCode}\nreturn exports})({}),${MONITOR}=${inside}.monitor;` +
      `module.exports=${inside}.start({${functions}},...${rest});`,
  );
}

/** Rewritten code is longer and deeper, and odd syntax may not survive it. Then nothing is learnt. */
function rewrittenScript(
  work: Work,
  lesson: string,
  rewritten: ReadonlyMap<string, string>,
  switchCount: number,
): string | undefined {
  try {
    const program = programOf(work, lesson, rewritten);
    return program && scriptOf(program, switchCount);
  } catch (error) {
    if (error instanceof SyntaxError || error instanceof RangeError) return undefined;
    throw error;
  }
}

export async function monitored(
  work: Work,
  lesson: string,
  rewritten: ReadonlyMap<string, string>,
  switchCount: number = 0,
): Promise<Monitored | undefined> {
  const { sandbox, signal } = work;
  signal?.throwIfAborted();
  const code = rewrittenScript(work, lesson, rewritten, switchCount);
  if (code === undefined) return undefined;
  const asItIs: Compile = () => ({ kind: 'compiled', code, imports: [] });
  const submission = submissionOf({ lessons: [] }, new Map([[SCRIPT, ';']]), sandbox, asItIs);
  const session = await submission.open('monitored', []).finally(() => signal?.throwIfAborted());
  if (session.kind !== 'loaded') return undefined;

  // A caller that cancels may close the sandbox too, and what that throws is of no interest.
  const run = (batch: Batch): Promise<Outcome[]> =>
    session.run(batch).finally(() => signal?.throwIfAborted());

  async function ask<T>(
    fn: string,
    returns: 'number' | 'string',
    arg: number,
  ): Promise<T | undefined> {
    const [outcome] = await run({ fn, returns, calls: [`[${arg}]`], cpuMs: ASKING_CPU_MS });
    const value = outcome.kind === 'returned' ? outcome.value : undefined;
    return typeof value === returns ? (value as T) : undefined;
  }

  return {
    run: (batch) => run({ ...batch, fn: 'call' }),
    steps: async () => (await ask<number>('steps', 'number', 0)) ?? 0,
    async recording() {
      let text = '';
      for (let page = 0, more; (more = await ask<string>('recording', 'string', page)); page++) {
        text += more;
      }
      // Code that patches the built-ins can garble it.
      return Promise.try(() => JSON.parse(text) as Recording).catch(() => undefined);
    },
  };
}

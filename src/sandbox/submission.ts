import type { Batch, LoadFailure, Outcome, Session, Submission } from '../grading/submission';
import { compile as compileFreely, type Compile, type Compiled } from './compile';
import { link, type Program } from './link';
import { memo } from './memo';
import {
  IMPORT_SUFFIX,
  type Message,
  type Reply,
  type Sandbox,
  type StudentFiles,
} from './sandbox';

const LOAD_CPU_MS = 1000;

type Loaded = Omit<Session, 'run'> | LoadFailure;

/** What the runtime said, with imports under the names that the student gave them. */
const read = <T>(text: string): T => JSON.parse(text.replaceAll(`${IMPORT_SUFFIX}(...)`, ''));

/** What the runtime knew when it was stopped: the outcomes so far, ending in the stopped call. */
function stallOf(reply: Exclude<Reply, { kind: 'answer' }>): Outcome[] {
  const text = reply.kind === 'timeout' ? reply.text : undefined;
  return text ? read(text) : [{ kind: reply.kind }];
}

/** The student's files, run in `sandbox`. Use one submission of a sandbox at a time. */
export function submissionOf(
  files: StudentFiles,
  sandbox: Sandbox,
  compile: Compile = compileFreely,
): Submission {
  const compiled = new Map<string, Compiled>();
  const compileOnce: Compile = (file, text) => {
    if (!compiled.has(file)) compiled.set(file, compile(file, text));
    return compiled.get(file)!;
  };

  const linked = memo((lesson: string, ...standIns: string[]) =>
    link(files, lesson, standIns, compileOnce),
  );

  /** The program that the sandbox holds now. Another session's must be loaded again. */
  let loaded: Program | undefined;
  let last: Promise<unknown> = Promise.resolve();

  function inTurn<T>(job: () => Promise<T>): Promise<T> {
    const result = last.then(job, job);
    last = result;
    return result;
  }

  async function load(program: Program): Promise<Loaded> {
    const { entry, links, scripts } = program;
    const message = JSON.stringify({ kind: 'load', entry, links } satisfies Message);
    const reply = await sandbox.send({ scripts, message, cpuMs: LOAD_CPU_MS });
    const result =
      reply.kind === 'answer' ? read<Loaded>(reply.text) : (stallOf(reply)[0] as Loaded);
    loaded = result.kind === 'loaded' ? program : undefined;
    return result;
  }

  async function run(program: Program, batch: Batch): Promise<Outcome[]> {
    if (loaded !== program && (await load(program)).kind !== 'loaded') return [{ kind: 'timeout' }];
    const message = JSON.stringify({ kind: 'run', ...batch } satisfies Message);
    const reply = await sandbox.send({ message, cpuMs: batch.cpuMs });
    if (reply.kind === 'answer') return read(reply.text);
    loaded = undefined;
    return stallOf(reply);
  }

  return {
    async open(lesson, standIns) {
      const found = linked(lesson, ...standIns);
      if (found.kind === 'unreadable') return found;
      // Each session is a load of its own, so it must be told from another of the same files.
      const program = { ...found };
      const result = await inTurn(() => load(program));
      if (result.kind !== 'loaded') return result;
      return { ...result, run: (batch) => inTurn(() => run(program, batch)) };
    },
    imports(lesson) {
      const program = linked(lesson);
      return program.kind === 'program' ? program.targets : [];
    },
  };
}

import pLimit from 'p-limit';
import type { Batch, LoadFailure, Outcome, Session, Submission } from '../grading/calls/submission';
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

/** All that a submission needs of a course. */
export interface References {
  lessons: readonly { id: string; standIn: string }[];
}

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
  course: References,
  files: StudentFiles,
  sandbox: Sandbox,
  compile: Compile = compileFreely,
): Submission {
  const compiled = new Map<string, Compiled>();
  const compileOnce: Compile = (file, text) => {
    if (!compiled.has(file)) compiled.set(file, compile(file, text));
    return compiled.get(file)!;
  };

  const code = new Map(course.lessons.map(({ id, standIn }) => [id, standIn]));
  const linked = memo((lesson: string, ...lessons: string[]) =>
    link(files, lesson, { lessons, code }, compileOnce),
  );

  /** The program that the sandbox holds now. Another session's must be loaded again. */
  let loaded: Program | undefined;
  const inTurn = pLimit(1);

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

// The program of the process that `extras.ts` starts.
import { addAbortListener } from 'node:events';
import { constants, getPriority, setPriority } from 'node:os';
import pLimit from 'p-limit';
import { lessonOf, type Course, type OpenCourse } from '../../course/course';
import { reopen } from '../../course/reopen';
import { isUntried, standingOf } from '../../report/standing';
import { writeReport } from '../../report/write';
import { processSandbox } from '../../sandbox/node/process-sandbox';
import { nodeSubmission } from '../../sandbox/node/submission';
import type { Sandbox } from '../../sandbox/sandbox';
import { typeAdviceRows, typeProblems, type TypeProblem } from '../show/type-advice';
import type { Extras, ExtrasJob } from './extras';

type Send = (part: Extras) => void;

async function draw(
  course: Course,
  sandbox: Sandbox,
  { folder, files, report }: ExtrasJob,
  send: Send,
): Promise<void> {
  const submission = nodeSubmission(course, files, sandbox);
  const lessons = [{ lesson: lessonOf(course, report.id), report }];
  const { page, pictures } = await writeReport({
    course,
    lessons,
    submission,
    dir: folder,
    live: true,
  });
  send({ drawn: { page, pictures: pictures.filter(({ path }) => path).length } });
}

/** It has a sandbox of its own, which is ended with it: edited code may be in the middle of a long call. */
async function explain(
  course: Course,
  { files, report, seed }: ExtrasJob,
  { signal, problems }: { signal: AbortSignal; problems: Promise<TypeProblem[]> },
  send: Send,
): Promise<void> {
  const { started, finished } = standingOf(report);
  if (!started || finished || isUntried(report.checks)) return send({ trace: null });
  using sandbox = processSandbox();
  using _ = addAbortListener(signal, sandbox.close);
  const { traceOfFocus, withFocusPlaced } = await import('../show/where');
  const work = { course, files, sandbox, signal };
  send({ trace: (await traceOfFocus(work, report)) ?? null });
  const placed = await withFocusPlaced(work, report, { seed, typeErrors: () => problems });
  send({ placed });
  // The place may be in a helper, which the trace then follows.
  send({ trace: (await traceOfFocus(work, placed)) ?? null });
}

export function serveExtras(open: OpenCourse): void {
  setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
  const sandbox = processSandbox();
  const inTurn = pLimit(1);
  let opened: Promise<Course> | undefined;
  let latest = new AbortController();

  async function make(job: ExtrasJob, signal: AbortSignal, send: Send): Promise<void> {
    const { folder, files, report } = job;
    const course = await (opened ??= reopen(open, job.origin));
    // The verdict has already named a syntax error.
    const problems = isUntried(report.checks)
      ? Promise.resolve([])
      : typeProblems(course, folder, nodeSubmission(course, files, sandbox), [report.id]);
    await Promise.all([
      problems.then((found) => send({ advice: typeAdviceRows(found) })),
      draw(course, sandbox, job, send).catch(({ message }: Error) => send({ failure: message })),
      // The verdict stands without them.
      explain(course, job, { signal, problems }, send).catch(() => send({ trace: null })),
    ]);
  }

  process.on('message', (job: ExtrasJob | 'cancel') => {
    // Only the newest job is worth doing.
    inTurn.clearQueue();
    latest.abort();
    if (job === 'cancel') return;
    const { signal } = (latest = new AbortController());
    const send: Send = (part) => void process.send!({ id: job.id, ...part });
    inTurn(() => make(job, signal, send)).catch(({ message }: Error) => send({ failure: message }));
  });
  process.on('exit', () => {
    latest.abort();
    sandbox.close();
  });
  process.on('disconnect', () => process.exit());
  process.on('SIGTERM', () => process.exit());
}

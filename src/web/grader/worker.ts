// The worker that compiles and judges, off the page's thread. Student code never runs here.
import { expose } from 'comlink';
import { course } from '../../../lessons';
import type { Point } from '../../../solutions/types';
import type { Drawing } from '../../figures/drawing';
import { grade } from '../../grading/grade';
import type { LessonReport } from '../../grading/report';
import { compile } from '../../sandbox/compile';
import type { Sandbox, StudentFiles } from '../../sandbox/sandbox';
import { submissionOf } from '../../sandbox/submission';
import type { Run } from '../playground/run';
import { memo } from '../sandbox/memo';
import { workerPool, type Pool } from '../sandbox/pool';
import { workerSandbox } from '../sandbox/worker-sandbox';
import type { ScriptOutput } from './script';

const compiled = memo(compile);

let embedFrame: () => Promise<MessagePort>;
let pool: Promise<Pool>;
const dead = new WeakSet<Pool>();
const running = new Map<string, Sandbox>();

function renew(old?: Pool): void {
  if (old && dead.has(old)) return;
  if (old) dead.add(old);
  pool = embedFrame().then(workerPool);
}

/** A job takes the place of the last one of its name, which then gives undefined. */
async function job<T>(name: string, run: (sandbox: Sandbox) => Promise<T>): Promise<T | undefined> {
  running.get(name)?.close();
  const sandbox = workerSandbox({ pool: () => pool, renew });
  const isLatest = (): boolean => running.get(name) === sandbox;
  running.set(name, sandbox);
  try {
    const result = await run(sandbox);
    return isLatest() ? result : undefined;
  } catch (error) {
    if (isLatest()) throw error;
    return undefined;
  } finally {
    sandbox.close();
    if (isLatest()) void pool.then(({ refill }) => refill());
  }
}

const jobs = {
  async start(embed: typeof embedFrame): Promise<void> {
    embedFrame = embed;
    renew();
    await pool;
  },
  ping(): void {},

  /** Hands over the verdicts as soon as they are known, and then draws the figures. */
  check: (files: StudentFiles, id: string, onReport: (report: LessonReport) => void) =>
    job('check', async (sandbox): Promise<Drawing[]> => {
      const submission = submissionOf(files, sandbox, compiled);
      const [report] = (await grade(submission, course, { lessons: [id] })).lessons;
      await onReport(report);
      const { drawLesson } = await import('../../figures/draw');
      return drawLesson(
        course.find((lesson) => lesson.id === id)!,
        report,
        submission,
      );
    }),

  grade: (files: StudentFiles, id: string) =>
    job(`grade ${id}`, async (sandbox): Promise<LessonReport> => {
      return (await grade(submissionOf(files, sandbox, compiled), course, { lessons: [id] }))
        .lessons[0];
    }),

  runLloyd: (files: StudentFiles, points: readonly Point[], initial: readonly Point[]) =>
    job('playground', async (sandbox): Promise<Run> => {
      const { studentRun } = await import('../playground/student-run');
      return studentRun(submissionOf(files, sandbox, compiled), points, initial);
    }),

  runScript: (files: StudentFiles, file: string) =>
    job('script', async (sandbox): Promise<ScriptOutput> => {
      return (await import('./script')).runScript(files, file, sandbox);
    }),
};

export type Jobs = typeof jobs;

expose(jobs);

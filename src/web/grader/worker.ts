// The worker that compiles and judges, off the page's thread. Student code never runs here.
import { expose } from 'comlink';
import { course } from '../../../lessons';
import type { Point } from '../../../solutions/types';
import type { Drawing } from '../../figures/drawing';
import { grade } from '../../grading/grade';
import type { LessonReport } from '../../grading/report';
import type { Submission } from '../../grading/submission';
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
async function job<T>(
  name: string,
  files: StudentFiles,
  run: (submission: Submission, sandbox: Sandbox) => Promise<T>,
): Promise<T | undefined> {
  running.get(name)?.close();
  const sandbox = workerSandbox({ pool: () => pool, renew });
  const isLatest = (): boolean => running.get(name) === sandbox;
  running.set(name, sandbox);
  try {
    const result = await run(submissionOf(files, sandbox, compiled), sandbox);
    return isLatest() ? result : undefined;
  } catch (error) {
    if (isLatest()) throw error;
    return undefined;
  } finally {
    sandbox.close();
    if (isLatest()) void pool.then(({ refill }) => refill());
  }
}

const reportOn = async (submission: Submission, id: string): Promise<LessonReport> =>
  (await grade(submission, course, { lessons: [id] })).lessons[0];

const jobs = {
  async start(embed: typeof embedFrame): Promise<void> {
    embedFrame = embed;
    renew();
    await pool;
  },
  ping(): void {},

  /** Hands over the verdicts as soon as they are known. If `onReport` says so, figures follow. */
  check: (files: StudentFiles, id: string, onReport: (report: LessonReport) => Promise<boolean>) =>
    job('check', files, async (submission): Promise<Drawing[]> => {
      const report = await reportOn(submission, id);
      const wantsFigures = await onReport(report);
      // The figures' code and data need not be fetched before there is something to draw.
      if (!wantsFigures || report.checks.every(({ status }) => status === 'todo')) return [];
      const { drawLesson } = await import('../../figures/draw');
      const lesson = course.find((each) => each.id === id)!;
      return drawLesson(lesson, report, submission);
    }),

  grade: (files: StudentFiles, id: string) =>
    job(`grade ${id}`, files, (submission) => reportOn(submission, id)),

  runLloyd: (files: StudentFiles, points: readonly Point[], initial: readonly Point[]) =>
    job('playground', files, async (submission): Promise<Run> => {
      return (await import('../playground/student-run')).studentRun(submission, points, initial);
    }),

  runScript: (files: StudentFiles, file: string, standIns: readonly string[]) =>
    job('script', files, async (_, sandbox): Promise<ScriptOutput> => {
      return (await import('./script')).runScript(files, file, standIns, sandbox);
    }),
};

export type Jobs = typeof jobs;

expose(jobs);

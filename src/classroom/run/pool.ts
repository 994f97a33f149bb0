import { fork, type ChildProcess } from 'node:child_process';
import { kitPath } from '../../common/kit';
import type { Origin } from '../../course/course';
import { CourseError } from '../../course/course-error';
import type { Work } from '../../intake/find-work';
import { FOR_A_CLASS } from '../../sandbox/node/v8-flags';

/** One student to grade. The worker stores the result at `path`. */
export interface Job {
  origin?: Origin;
  path: string;
  key: string;
  work: Work;
  lessons: string[];
  seed: number;
  where?: boolean;
}

/** A `failure` is ours or the machine's, never the student's. */
export interface Reply {
  failure?: string;
  /** A fault in the course, which every student would meet, and so ends the run. */
  courseError?: string;
}

export type Grade = (job: Job) => Promise<Reply>;

const TRIES = 3;
/** A grading process keeps its samples and makes much garbage, so it should seldom have to sweep. */
const ROOMY_HEAP = ['--min-semi-space-size=32', '--max-semi-space-size=32'];

function ask(worker: ChildProcess, job: Job): Promise<Reply> {
  return new Promise((resolve) => {
    const settle = (reply: Reply): void => {
      worker.off('message', settle).off('exit', ended).off('error', ended);
      resolve(reply);
    };
    const ended = (): void => settle({ failure: 'The grading process was stopped.' });
    worker.on('message', settle).on('exit', ended).on('error', ended).send(job);
  });
}

/**
 * Calls `each` on the items, `size` at a time, each lane with a grading process that starts when it
 * is first needed. An item is only taken when a lane is free, so memory does not grow with the class.
 */
export async function inPool<Item>(
  size: number,
  items: AsyncGenerator<Item>,
  each: (item: Item, grade: Grade) => Promise<void>,
): Promise<void> {
  async function lane(): Promise<void> {
    let worker: ChildProcess | undefined;
    const stop = (): void => {
      if (worker?.connected) worker.disconnect();
      worker = undefined;
    };
    const grade: Grade = async (job) => {
      for (let tries = 1; ; tries++) {
        worker ??= fork(kitPath('dist', 'class-worker.js'), {
          execArgv: [...FOR_A_CLASS, ...ROOMY_HEAP],
          stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
        }).on('error', () => {});
        const reply = await ask(worker, job);
        if (reply.courseError) throw new CourseError(reply.courseError);
        if (reply.failure !== undefined) stop();
        if (reply.failure === undefined || tries === TRIES) return reply;
      }
    };
    try {
      for await (const item of items) await each(item, grade);
    } finally {
      stop();
    }
  }

  const lanes = await Promise.allSettled(Array.from({ length: size }, lane));
  for (const ended of lanes) if (ended.status === 'rejected') throw ended.reason;
}

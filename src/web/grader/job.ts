import type { Course } from '../../course/course';
import type { Submission } from '../../grading/calls/submission';
import { compile } from '../../sandbox/compile';
import { memo } from '../../sandbox/memo';
import type { Sandbox, StudentFiles } from '../../sandbox/sandbox';
import { submissionOf } from '../../sandbox/submission';
import { workerPool, type Pool } from '../sandbox/pool';
import { workerSandbox, type WorkerSandbox } from '../sandbox/worker-sandbox';

const compiled = memo(compile);

let embedFrame: () => Promise<MessagePort>;
let pool: Promise<Pool>;
const dead = new WeakSet<Pool>();
const running = new Map<string, Sandbox>();

/** `embed` has the page put up a new frame for student code to run in. */
export async function start(embed: typeof embedFrame): Promise<void> {
  embedFrame = embed;
  await (pool = embedFrame().then(workerPool));
}

function replace(old: Pool): void {
  if (!dead.has(old)) void start(embedFrame);
  dead.add(old);
}

/** Ends the job of that name, if there is one. It then gives undefined. */
export function cancel(name: string): void {
  running.get(name)?.close();
  running.delete(name);
}

/** Runs student code. A job takes the place of the last one of its name, which then gives undefined. */
export async function job<T>(
  course: Course,
  name: string,
  files: StudentFiles,
  run: (submission: Submission, sandbox: WorkerSandbox) => Promise<T>,
  isSecondTry: boolean = false,
): Promise<T | undefined> {
  let mustRetry = false;
  const sandbox = workerSandbox({
    pool: () => pool,
    renew(old) {
      replace(old);
      // Earlier code, or the browser, may have ended the frame. Only a second loss is this code's fault.
      mustRetry = !isSecondTry;
      if (mustRetry) sandbox.close();
    },
  });
  cancel(name);
  running.set(name, sandbox);

  const outcome = run(submissionOf(course, files, sandbox, compiled), sandbox);
  await Promise.allSettled([outcome]);
  sandbox.close();
  if (running.get(name) !== sandbox) return undefined;
  if (mustRetry) return job(course, name, files, run, true);
  void pool.then(({ refill }) => refill());
  return outcome;
}

import { signal } from '@preact/signals';
import { proxy, transfer, wrap, type Remote } from 'comlink';
import { watchForSilence } from '../../sandbox/silence';
import { embedFrame } from '../sandbox/embed';
import { assetUrl } from '../site';
import { fromSession, toSession } from '../storage/session';
import type { Jobs } from './jobs';

/** The compiler backtracks, and some nesting makes that take for ever. */
const SILENT_SECONDS = 20;
const STUCK = 'Your code could not be compiled in time. Is something nested very deeply?';
const NOT_STARTED = 'The grader could not be loaded. Check your connection, and reload the page.';

interface Grader {
  worker: Worker;
  jobs: Remote<Jobs>;
  started: Promise<void>;
  /** Rejects once this grader is given up. */
  lost: Promise<never>;
  giveUp(message: string): void;
}

let current: Grader | undefined;

function start(): Grader {
  const worker = new Worker(assetUrl('grader.js'), { type: 'module' });
  const jobs = wrap<Jobs>(worker);
  let giveUp!: Grader['giveUp'];
  const lost = new Promise<never>((_, reject) => {
    giveUp = (message) => {
      worker.terminate();
      if (current?.worker === worker) current = undefined;
      reject(new Error(message));
    };
  });
  worker.onerror = () => giveUp(NOT_STARTED);
  async function embed(): Promise<MessagePort> {
    const port = await embedFrame(assetUrl('sandbox.html'));
    const waiting = watchForSilence(SILENT_SECONDS, () => giveUp(NOT_STARTED));
    void started.then(waiting.end);
    return transfer(port, [port]);
  }
  const started = jobs.start(proxy(embed));
  return { worker, jobs, started, lost, giveUp };
}

// Where the sandbox shares the page's process, code that fills the memory closes the tab. A mark
// that outlives the page tells the next visit not to run that code again unasked.
const MARK = 'running';
const unmark = (): void => toSession(MARK, undefined);
addEventListener('pagehide', unmark);

/** True if the last visit ended while code was running. Nothing should run until it is cleared. */
export const crashedLastTime = signal(fromSession(MARK) === 'yes');

export const openJobs = signal(0);

/** Runs a job in the grader's worker. A rejection's message is a sentence for the student. */
export async function inGrader<T, Offered = Jobs>(
  job: (jobs: Remote<Offered>) => Promise<T>,
): Promise<T> {
  const { jobs, started, lost, giveUp } = (current ??= start());
  await Promise.race([started, lost]);
  const watch = watchForSilence(
    SILENT_SECONDS,
    () => giveUp(STUCK),
    () => jobs.ping(),
  );
  openJobs.value++;
  toSession(MARK, 'yes');
  try {
    return await Promise.race([job(jobs as unknown as Remote<Offered>), lost]);
  } catch (error) {
    // A part that loads on demand is gone when the site was updated, or the network is.
    throw /import|fetch/i.test(String(error))
      ? (giveUp(NOT_STARTED), new Error(NOT_STARTED))
      : error;
  } finally {
    watch.end();
    if (--openJobs.value === 0) unmark();
  }
}

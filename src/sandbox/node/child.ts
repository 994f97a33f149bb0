// The program of the child process: it holds one context, and answers requests about it.
import type { Runtime } from '../inside/runtime';
import type { Reply, Request } from '../sandbox';
import { newContext } from './context';
import { OUT_OF_TIME, withCpuLimit } from './cpu-limit';

/** `again` says that the machine is busy, and how long the next try may take by the clock. */
export type FromChild = Reply | { kind: 'ready' } | { kind: 'again'; clockMs: number };

const tell = (message: FromChild): boolean => process.send!(message);

let context = newContext();
let runtime: Runtime;
/** The requests that were answered since the last load. They share the student's heap until the next. */
let history: Request[] = [];

/** Brings the student's code back to where it was, so that a busy machine changes no answer. */
function replay(): void {
  const requests = history;
  for (const request of requests) {
    tell({ kind: 'again', clockMs: request.cpuMs });
    answer(request);
  }
}

function handle(message: string): string | undefined {
  try {
    return runtime.handle(message);
  } catch {
    // Whatever got past the runtime is the student's, and must not be touched out here.
    return undefined;
  }
}

function answer(request: Request): Reply {
  const { scripts, message, cpuMs } = request;
  const start = (): void => {
    if (!context.isClean()) context = newContext();
    runtime = context.withScripts(scripts!);
    history = [];
  };
  function beforeRetry(clockMs: number): void {
    (scripts ? start : replay)();
    tell({ kind: 'again', clockMs });
  }
  if (scripts) start();
  const text = withCpuLimit(cpuMs, () => handle(message), beforeRetry);
  if (text === OUT_OF_TIME) return { kind: 'timeout', text: runtime.stopped() };
  history.push(request);
  return typeof text === 'string' ? { kind: 'answer', text } : { kind: 'timeout' };
}

process.on('unhandledRejection', () => {});
process.on('message', (request: Request) => tell(answer(request)));
tell({ kind: 'ready' });

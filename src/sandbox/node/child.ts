// The program of the child process: it holds one context, and answers requests about it.
// Each request and reply is a line of JSON. Node's streams and channels would take longer to load
// and to run than most requests do.
import { readSync, writeFileSync } from 'node:fs';
import type { Runtime } from '../inside/runtime';
import type { Reply, Request } from '../sandbox';
import { newContext } from './context';
import { OUT_OF_TIME, withCpuLimit } from './cpu-limit';

let context = newContext();
let runtime: Runtime;
/** The requests that were answered since the last load. They share the student's heap until the next. */
let history: Request[] = [];

/** Brings the student's code back to where it was, so that a busy machine changes no answer. */
function replay(): void {
  const requests = history;
  for (const request of requests) answer(request);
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
  if (scripts) start();
  const text = withCpuLimit(cpuMs, () => handle(message), scripts ? start : replay);
  if (text === OUT_OF_TIME) return { kind: 'timeout', text: runtime.stopped() };
  history.push(request);
  return typeof text === 'string' ? { kind: 'answer', text } : { kind: 'timeout' };
}

// Reads wait for input only as long as `process.stdin` is left untouched.
const [STDIN, STDOUT] = [0, 1];
const chunk = Buffer.allocUnsafe(2 ** 18);

/** The parent waits for each reply, so nothing follows the line. */
function readLine(): string {
  const parts: Buffer[] = [];
  while (parts.at(-1)?.at(-1) !== '\n'.charCodeAt(0)) {
    const size = readSync(STDIN, chunk);
    if (size === 0) process.exit();
    parts.push(Buffer.from(chunk.subarray(0, size)));
  }
  return Buffer.concat(parts).toString();
}

/** A script's code is left out of a request if it is the same as the last time. */
const codeOf = new Map<string, string>();

function serve(): void {
  const request = JSON.parse(readLine()) as Request;
  for (const script of request.scripts ?? []) {
    codeOf.set(script.name, (script.code ??= codeOf.get(script.name)!));
  }
  writeFileSync(STDOUT, `${JSON.stringify(answer(request))}\n`);
  // A turn of the event loop lets go of the promises that student code has rejected.
  setImmediate(serve);
}

process.on('unhandledRejection', () => {});
writeFileSync(STDOUT, 'ready\n');
serve();

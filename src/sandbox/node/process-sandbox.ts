import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import type { Reply, Request, Sandbox } from '../sandbox';
import { watchForSilence, type Watch } from '../silence';
import type { FromChild } from './child';
import childCode from './child.ts?script';

const DEFAULT_HEAP_MB = 256;

interface SandboxOptions {
  heapMb?: number;
  v8Flags?: readonly string[];
}

/** The child keeps its own time, but cannot interrupt a built-in. This long after, it is ended. */
const OVERDUE_SECONDS = 1;

/** What V8 says as it ends a process that wants too much, and what context.ts says. */
const OUT_OF_MEMORY = /out of memory|invalid (size|array length|table size)/i;

/** The program comes as the first message, so that not even its own file need be readable. */
const BOOTSTRAP = `process.once('message', (code) => require('vm').runInThisContext(code))`;

interface Child {
  process: ChildProcess;
  /** False if it ended first. */
  isReady: Promise<boolean>;
  /** Settles once it has ended, with what it wrote to its standard error. */
  lastWords: Promise<string>;
}

function start({ heapMb = DEFAULT_HEAP_MB, v8Flags = [] }: SandboxOptions): Child {
  const flags = [
    // With no permission granted, the child has no files, network, processes or workers.
    '--permission',
    '--disallow-code-generation-from-strings',
    '--experimental-vm-modules',
    `--max-old-space-size=${heapMb}`,
    '--no-warnings',
    ...v8Flags,
  ];
  const child = spawn(process.execPath, [...flags, '-e', BOOTSTRAP], {
    env: { TZ: 'UTC' },
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    windowsHide: true,
  });
  // A failure to start or to send shows as the child's end.
  child.on('error', () => {}).send(childCode);
  const lastWords = text(child.stderr!).catch(() => '');
  const greeted = once(child, 'message').then(Boolean, () => false);
  return {
    process: child,
    isReady: Promise.race([greeted, lastWords.then(() => false)]),
    lastWords,
  };
}

type Answer = Reply | 'silent' | undefined;

/** Gives undefined if the child ends before it replies. */
function exchange({ process: child }: Child, request: Request): Promise<Answer> {
  return new Promise((resolve) => {
    let watch: Watch | undefined;
    function settle(reply?: Answer): void {
      watch?.end();
      child.off('message', listen).off('disconnect', settle);
      resolve(reply);
    }
    function allow(clockMs: number): void {
      watch?.end();
      watch = watchForSilence(Math.floor((1.1 * clockMs) / 1000) + OVERDUE_SECONDS, () => {
        child.kill('SIGKILL');
        settle('silent');
      });
    }
    function listen(message: Exclude<FromChild, { kind: 'ready' }>): void {
      if (message.kind === 'again') allow(message.clockMs);
      else settle(message);
    }
    if (!child.connected) return resolve(undefined);
    allow(request.cpuMs);
    child.on('message', listen).on('disconnect', settle).send(request);
  });
}

/** Starts a child process at once, so that it boots while the caller loads the graders. */
export function processSandbox(options: SandboxOptions = {}): Sandbox & Disposable {
  let child = start(options);
  const close = (): void => void child.process.kill('SIGKILL');
  let lastLoad: Request;
  let isKnownToHang = false;

  async function ask(request: Request): Promise<Reply | 'silent'> {
    // Only a request that loads can go to a new child: any other needs what the old one held.
    const hasEnded = child.process.killed || !child.process.connected;
    if (hasEnded && request.scripts) child = start(options);
    const answer = (await child.isReady) && (await exchange(child, request));
    if (answer) return answer;
    const lastWords = await child.lastWords;
    if (OUT_OF_MEMORY.test(lastWords)) return { kind: 'memory' };
    // Our own failure must never be booked as the student's.
    throw new Error(`The process that runs your code ended unexpectedly. ${lastWords}`.trim());
  }

  async function send(request: Request): Promise<Reply> {
    if (request.scripts) lastLoad = request;
    let answer = await ask(request);
    // A machine that is short of memory can also leave a process silent, but hardly twice.
    if (answer === 'silent' && !isKnownToHang) {
      answer = await ask(lastLoad);
      if (request !== lastLoad && answer !== 'silent') answer = await ask(request);
    }
    isKnownToHang ||= answer === 'silent';
    return answer === 'silent' ? { kind: 'timeout' } : answer;
  }

  return { send, close, [Symbol.dispose]: close };
}

/** Runs `job` with a sandbox that is closed afterwards. */
export async function withSandbox<T>(
  job: (sandbox: Sandbox) => Promise<T>,
  options?: SandboxOptions,
): Promise<T> {
  using sandbox = processSandbox(options);
  return await job(sandbox);
}

import { spawn, type ChildProcess } from 'node:child_process';
import type { Reply, Request, Sandbox } from '../sandbox';
import { watchForSilence } from '../silence';
import childCode from './child.ts?script';
import { FOR_GRADING } from './v8-flags';

const DEFAULT_HEAP_MB = 256;

interface SandboxOptions {
  heapMb?: number;
  v8Flags?: readonly string[];
}

/** The child keeps its own time. This is for the rare built-in that cannot be interrupted. */
const watchdogSeconds = (cpuMs: number): number => 30 + (20 * cpuMs) / 1000;

function start({ heapMb = DEFAULT_HEAP_MB, v8Flags = FOR_GRADING }: SandboxOptions): ChildProcess {
  const { allowedNodeEnvironmentFlags: known, execPath } = process;
  const flags = [
    // With no permission granted, the child can open no file and start no process or worker.
    known.has('--permission') ? '--permission' : '--experimental-permission',
    '--disallow-code-generation-from-strings',
    '--experimental-vm-modules',
    `--max-old-space-size=${heapMb}`,
    '--no-warnings',
    ...v8Flags,
  ];
  const child = spawn(execPath, [...flags, '-'], {
    env: {},
    stdio: ['pipe', 'ignore', 'ignore', 'ipc'],
    serialization: 'advanced',
    windowsHide: true,
  });
  // The program comes through a pipe, so that not even its own file need be readable.
  child.stdin!.on('error', () => {}).end(childCode);
  return child;
}

/** The child's next message, or undefined if it ends first. */
function nextMessage(child: ChildProcess): Promise<unknown> {
  return new Promise((resolve) => {
    const settle = (message: unknown): void => {
      child.off('message', settle).off('exit', ended).off('error', ended);
      resolve(message);
    };
    const ended = (): void => settle(undefined);
    child.on('message', settle).on('exit', ended).on('error', ended);
  });
}

/** Starts a child process at once, so that it boots while the caller loads the graders. */
export function processSandbox(options: SandboxOptions = {}): Sandbox {
  let child: ChildProcess;
  let ready: Promise<unknown>;

  function restart(): void {
    child = start(options).on('error', () => {});
    ready = nextMessage(child);
  }

  restart();
  return {
    async send(request: Request): Promise<Reply> {
      if (child.killed || child.exitCode !== null || child.signalCode !== null) restart();
      // Our own failure must never be booked as the student's.
      if (!(await ready)) throw new Error('The process that runs your code could not be started.');
      let overdue = false;
      const watchdog = watchForSilence(watchdogSeconds(request.cpuMs), () => {
        overdue = child.kill('SIGKILL');
      });
      const replied = nextMessage(child);
      child.send(request);
      const reply = (await replied) as Reply | undefined;
      watchdog.end();
      if (reply) return reply;
      if (overdue) return { kind: 'timeout' };
      if (/^SIG(INT|TERM|HUP|KILL)$/.test(child.signalCode ?? '')) {
        throw new Error('The process that runs your code was stopped from outside.');
      }
      return { kind: 'memory' };
    },
    close: () => void child.kill('SIGKILL'),
  };
}

/** Runs `job` with a sandbox that is closed afterwards. */
export async function withSandbox<T>(
  job: (sandbox: Sandbox) => Promise<T>,
  options?: SandboxOptions,
): Promise<T> {
  const sandbox = processSandbox(options);
  try {
    return await job(sandbox);
  } finally {
    sandbox.close();
  }
}

import { spawn, type ChildProcess } from 'node:child_process';
import type { Reply, Request, Sandbox, Script } from '../sandbox';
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

/** The program comes through the pipe, so that not even its own file need be readable. */
const BOOTSTRAP = `{
  const code = Buffer.alloc(${Buffer.byteLength(childCode)});
  for (let at = 0; at < code.length; ) at += require('fs').readSync(0, code, { offset: at }) || process.exit();
  require('vm').runInThisContext(code.toString());
}`.replaceAll('\n', '');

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
  const child = spawn(execPath, [...flags, '-e', BOOTSTRAP], {
    env: {},
    stdio: ['pipe', 'pipe', 'ignore'],
    windowsHide: true,
  });
  child.stdin.on('error', () => {}).write(childCode);
  child.stdout.on('error', () => {}).setEncoding('utf8');
  return child;
}

/** The child's next line, or undefined if it ends first. */
function nextLine(child: ChildProcess): Promise<string | undefined> {
  return new Promise((resolve) => {
    let text = '';
    const settle = (line?: string): void => {
      child.off('exit', ended).off('error', ended).stdout!.off('data', read);
      resolve(line);
    };
    const read = (chunk: string): void => {
      text += chunk;
      if (chunk.endsWith('\n')) settle(text);
    };
    const ended = (): void => settle();
    child.on('exit', ended).on('error', ended).stdout!.on('data', read);
  });
}

/** Starts a child process at once, so that it boots while the caller loads the graders. */
export function processSandbox(options: SandboxOptions = {}): Sandbox {
  let child: ChildProcess;
  let ready: Promise<unknown>;
  /** The code that the child already has, by script. */
  let sent: Map<string, string>;

  function restart(): void {
    child = start(options).on('error', () => {});
    ready = nextLine(child);
    sent = new Map();
  }

  function abridged({ name, code }: Script): Partial<Script> {
    if (sent.get(name) === code) return { name };
    sent.set(name, code);
    return { name, code };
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
      const replied = nextLine(child);
      child.stdin!.write(
        `${JSON.stringify({ ...request, scripts: request.scripts?.map(abridged) })}\n`,
      );
      const reply = await replied;
      watchdog.end();
      if (reply) return JSON.parse(reply) as Reply;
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

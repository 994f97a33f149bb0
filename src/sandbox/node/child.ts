// The program of the child process: it holds one context, and answers requests about it.
import vm from 'node:vm';
import type { ModuleFunction } from '../inside/modules';
import type * as Inside from '../inside/runtime';
import runtimeCode from '../inside/runtime.ts?script';
import { MODULE_PARAMETERS, type Reply, type Request, type Script } from '../sandbox';
import { OUT_OF_TIME, withCpuLimit } from './cpu-limit';

const MAX_BUFFER_BYTES = 256 * 2 ** 20;

/** A rejected `import()` would hand the student an error of the host's. A string leads nowhere. */
function importModuleDynamically(): never {
  throw 'import() is not available in graded code.';
}

const runtimeScript = new vm.Script(`(function (exports) {${runtimeCode}\nreturn exports; })({})`, {
  filename: '<kit>',
  importModuleDynamically,
});

/** Ends the process, as a full heap does. */
function holdBuffersToLimit(bytes: number): void {
  if (Math.max(bytes, process.memoryUsage().arrayBuffers) > MAX_BUFFER_BYTES) process.exit(1);
}

/** By name. Contexts can share a script's bytecode, and nothing else of it. */
const kept = new Map<string, { code: string; script: vm.Script }>();

function compiled({ name, code }: Script): vm.Script {
  if (kept.get(name)?.code !== code) {
    // The compiler has made sure that `code` is a function body, and so stays inside this one.
    const wrapped = `(function (${MODULE_PARAMETERS.join()}) {${code}\n})`;
    kept.set(name, {
      code,
      script: new vm.Script(wrapped, { filename: name, importModuleDynamically }),
    });
  }
  return kept.get(name)!.script;
}

function freshRuntime(scripts: readonly Script[]): Inside.Runtime {
  // The context's own microtask queue is never run again, so nothing happens between calls.
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
    codeGeneration: { strings: false, wasm: false },
    microtaskMode: 'afterEvaluate',
  });
  const inside = runtimeScript.runInContext(context) as typeof Inside;
  inside.meterBuffers(holdBuffersToLimit);
  const runtime = inside.startRuntime();
  for (const script of scripts) {
    runtime.define(script.name, compiled(script).runInContext(context) as ModuleFunction);
  }
  return runtime;
}

let runtime: Inside.Runtime;
/** The requests that the context has answered, from the one that made it. */
let history: Request[] = [];

/** Rebuilds the context as it was, so that a busy machine changes no answer. */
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
    runtime = freshRuntime(scripts!);
    history = [];
  };
  if (scripts) start();
  const text = withCpuLimit(cpuMs, () => handle(message), scripts ? start : replay);
  if (text === OUT_OF_TIME) return { kind: 'timeout', text: runtime.stopped() };
  history.push(request);
  return typeof text === 'string' ? { kind: 'answer', text } : { kind: 'timeout' };
}

process.on('unhandledRejection', () => {});
process.on('message', (request: Request) => process.send!(answer(request)));
process.send!('ready');

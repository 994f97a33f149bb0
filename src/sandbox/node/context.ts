// Runs in the child process.
import { writeSync } from 'node:fs';
import vm from 'node:vm';
import type { ModuleFunction } from '../inside/modules';
import type * as Inside from '../inside/runtime';
import runtimeCode from '../inside/runtime.ts?script';
import { MODULE_PARAMETERS, type Script } from '../sandbox';

const MAX_BUFFER_BYTES = 256 * 2 ** 20;
/** Above this, earlier code may have left something behind that later code would pay for. */
const MAX_LEFTOVER_BYTES = 64 * 2 ** 20;

/** A rejected `import()` would hand the student an error of the host's. A string leads nowhere. */
function importModuleDynamically(): never {
  throw 'import() is not available in graded code.';
}

const runtimeScript = new vm.Script(`(function (exports) {${runtimeCode}\nreturn exports; })({})`, {
  filename: '<kit>',
  importModuleDynamically,
});

/** Ends the process, as a full heap does. `arrayBuffers` would leave out the resizable ones. */
function holdBuffersToLimit(bytes: number): void {
  if (Math.max(bytes, process.memoryUsage().external) <= MAX_BUFFER_BYTES) return;
  writeSync(2, 'The typed arrays ran out of memory.');
  process.exit(1);
}

export interface Context {
  /** The runtime, with these scripts ready for it to load. */
  withScripts(scripts: readonly Script[]): Inside.Runtime;
  /** Nothing that ran in it has left a trace, so it is as good as new, and already optimised. */
  isClean(): boolean;
}

export function newContext(): Context {
  // The context's own microtask queue is never run again, so nothing happens between calls.
  const context = vm.createContext(vm.constants.DONT_CONTEXTIFY, {
    codeGeneration: { strings: false, wasm: false },
    microtaskMode: 'afterEvaluate',
  });
  const inside = runtimeScript.runInContext(context) as typeof Inside;
  inside.meterBuffers(holdBuffersToLimit);
  const runtime = inside.startRuntime();
  const isUnpatched = inside.rememberBuiltIns();
  const defined = new Map<string, string>();

  return {
    withScripts(scripts) {
      for (const { name, code } of scripts) {
        if (defined.get(name) === code) continue;
        const options = { filename: name, parsingContext: context, importModuleDynamically };
        runtime.define(
          name,
          vm.compileFunction(code, MODULE_PARAMETERS, options) as ModuleFunction,
        );
        defined.set(name, code);
      }
      return runtime;
    },
    isClean() {
      const { heapUsed, external } = process.memoryUsage();
      return heapUsed + external < MAX_LEFTOVER_BYTES && isUnpatched();
    },
  };
}

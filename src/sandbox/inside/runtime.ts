// The kit's own code inside the context. It starts before any student code, and then talks to the
// host in strings only. In a Web Worker it runs the same way.
import structuredClonePolyfill from '@ungap/structured-clone';
import type { AnyFunction } from '../../grading/calls/call';
import { perform, thrownFields, type Observer } from '../../grading/calls/perform';
import { seededRandom } from '../../grading/calls/random';
import type { Place } from '../../grading/calls/submission';
import type { Load, Message } from '../sandbox';
import { replaceClock } from './clock';
import { captureConsole } from './console';
import { ImportProblem, runModule, type Exports, type ModuleFunction } from './modules';

export { meterBuffers } from './buffers';
export { rememberBuiltIns } from './built-ins';

const { parse, stringify } = JSON;
const { keys } = Object;

/** Calls past this many in a batch only measure shares, and their logs are never shown. */
const CALLS_WITH_LOGS = 100;

/** These could run code after a call has returned, wait without using the CPU, or hide memory. */
const WITHHELD = ['WebAssembly', 'SharedArrayBuffer', 'Atomics', 'FinalizationRegistry'];

const FRAME = /(?:\(|@|at (?!.*\())([^@]+?):(\d+):\d+\)?$/;

/** Innermost first, without those of built-ins. */
const framesOf = (error: unknown): Place[] =>
  `${(error as Error).stack}`.split('\n').flatMap((frame) => {
    const [, file, line] = FRAME.exec(frame) ?? [];
    return file ? [{ file, line: +line }] : [];
  });

const placeJson = ({ file, line }: Place): string =>
  `{"file":${stringify(`${file}`)},"line":${+line || 1}}`;

/** What was thrown may have no stack to read, and the built-ins may be patched. */
function orNothing(fields: () => string): string {
  try {
    return fields();
  } catch {
    return '';
  }
}

export interface Runtime {
  define(script: string, run: ModuleFunction): void;
  /** Answers a `Message`. */
  handle(message: string): string;
  /** After `handle` was stopped: the outcomes so far, and a timeout for the call in progress. */
  stopped(): string;
}

/** Takes over the global scope. Stack traces must name scripts as `define` does, line for line. */
export function startRuntime(): Runtime {
  const functions: Record<string, ModuleFunction> = Object.create(null);
  const capture = captureConsole();
  let exports: Exports = {};
  let finished = '';
  let usedMathRandom = false;

  // Seeded, so that even code which uses it gets the same grade every time.
  let mathRandom = seededRandom(0);
  Math.random = () => ((usedMathRandom = true), mathRandom());
  for (const name of WITHHELD) Reflect.deleteProperty(globalThis, name);
  Object.assign(globalThis, { console: capture.console });
  globalThis.structuredClone ??= structuredClonePolyfill as typeof structuredClone;
  const rewindClock = replaceClock();

  const observer: Observer = {
    before(index, outcomes) {
      finished = outcomes;
      usedMathRandom = false;
      capture.restart(index < CALLS_WITH_LOGS);
    },
    after: () => (usedMathRandom ? ',"usedMathRandom":true' : '') + capture.field(),
    locate: (error) =>
      orNothing(() => {
        const frames = framesOf(error).filter(({ file }) => file in functions);
        const own = frames.find(({ file }) => file[0] !== '<');
        const inStandIn = frames[0] === own ? '' : ',"inStandIn":true';
        return (own ? `,"place":${placeJson(own)}` : '') + inStandIn;
      }),
  };

  /** The line outside any function that called what threw: the last before the kit's own frames. */
  function topLevelField(error: unknown): string {
    const frames = framesOf(error);
    const first = frames.findIndex(({ file }) => file in functions && file[0] !== '<');
    const end = frames.findIndex(({ file }, i) => i > first && !(file in functions));
    const isCall =
      first >= 0 && end >= 0 && placeJson(frames[first]) !== placeJson(frames[end - 1]);
    return isCall ? `,"topLevel":${placeJson(frames[end - 1])}` : '';
  }

  function load({ entry, links }: Load): string {
    exports = {};
    mathRandom = seededRandom(0);
    rewindClock();
    observer.before(0, '');
    try {
      exports = runModule(entry, functions, links);
      const names = keys(exports);
      let list = '';
      for (let i = 0; i < names.length; i++) {
        if (names[i] === 'default' || typeof exports[names[i]] === 'function')
          list += (list && ',') + stringify(names[i]);
      }
      return `"kind":"loaded","exports":[${list}]`;
    } catch (error) {
      if (!(error instanceof ImportProblem))
        return thrownFields(error, observer) + orNothing(() => topLevelField(error));
      return `"kind":"unreadable","message":${stringify(`${error.message}`)}${observer.locate(error)}`;
    }
  }

  return {
    define(script, run) {
      functions[script] = run;
    },
    handle(text) {
      const message = parse(text) as Message;
      if (message.kind === 'load') return `{${load(message)}${capture.field()}}`;
      return perform(exports[message.fn] as AnyFunction, message, observer);
    },
    stopped: () => `[${finished}${finished && ','}{"kind":"timeout"${capture.field()}}]`,
  };
}

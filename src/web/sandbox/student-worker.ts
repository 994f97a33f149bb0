// The program of a worker that runs student code. It is one context: it loads once, and is then
// thrown away with whatever the code did to it.
import type { ModuleFunction } from '../../sandbox/inside/modules';
import { meterBuffers, startRuntime } from '../../sandbox/inside/runtime';
import { MODULE_PARAMETERS, type Request, type Script } from '../../sandbox/sandbox';
import { cpuClock } from './clock';
import { lockDown } from './lock-down';
import { HOST, HOSTED, TICK, type FromWorker, type Host } from './protocol';

const MAX_BUFFER_BYTES = 256 * 2 ** 20;

// oxlint-disable-next-line no-eval
const evaluate = globalThis.eval;
const now = performance.now.bind(performance);
const later = setTimeout.bind(globalThis);

/** A browser reports a rejection in a task of its own, which this leaves time for. */
const REJECTION_MS = 20;

const placeIn = (file: string): string => `"place":{"file":${JSON.stringify(file)}`;

function serve(port: MessagePort): void {
  const host: Host = { send: (text) => post({ kind: 'sent', text }), rejections: [] };
  let isHosting = false;
  addEventListener('unhandledrejection', (event) => {
    event.preventDefault();
    host.rejections.push(event.reason);
  });
  lockDown();
  meterBuffers((bytes) => bytes > MAX_BUFFER_BYTES && stop({ kind: 'memory' }));
  const runtime = startRuntime();
  const post: (message: FromWorker) => void = port.postMessage.bind(port);
  /** Set while a request is open. */
  let hasTime: (() => boolean) | undefined;

  const realNames = new Map<string, string>();

  function withRealNames(text: string): string {
    if (realNames.size === 0) return text;
    for (const [traced, name] of realNames) text = text.replaceAll(placeIn(traced), placeIn(name));
    return text;
  }

  function answer(reply: FromWorker): void {
    if (hasTime) post(reply);
    hasTime = undefined;
  }

  /** A browser takes seconds to end a busy worker. From here on, every loop throws instead. */
  function stop(reply: FromWorker): never {
    answer(reply);
    throw new RangeError('Stopped');
  }

  function tick(): void {
    if (!hasTime?.()) stop({ kind: 'timeout', text: runtime.stopped() });
  }

  function define({ name, code }: Script): void {
    // In a stack trace, a source's name would end at its first space.
    const traced = name.replace(/\s/g, encodeURI);
    const isHosted = name.startsWith(HOSTED);
    isHosting ||= isHosted;
    // Without a name, a script takes no blame for an error: that goes to the line which called it.
    const label = isHosted ? '' : `//# sourceURL=${traced}`;
    const source = `(${TICK}, ${HOST}) => function (${MODULE_PARAMETERS}) {${code}\n}\n${label}`;
    const run = evaluate(source)(tick, isHosted ? host : undefined) as ModuleFunction;
    runtime.define(name, run);
    runtime.define(traced, run);
    if (traced !== name) realNames.set(traced, name);
  }

  port.onmessage = ({ data: { scripts, message, cpuMs } }: MessageEvent<Request>) => {
    hasTime = cpuClock(cpuMs, now, () => post({ kind: 'alive' }));
    try {
      scripts?.forEach(define);
      const reply: FromWorker = { kind: 'answer', text: withRealNames(runtime.handle(message)) };
      // A graded call ends when it returns, but a script goes on after an `await`.
      if (isHosting) later(() => answer(reply), REJECTION_MS);
      else answer(reply);
    } catch {
      answer({ kind: 'timeout' });
    }
  };
}

addEventListener('message', ({ ports }) => serve(ports[0]), { once: true });

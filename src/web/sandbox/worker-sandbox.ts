import { memo } from '../../sandbox/memo';
import type { Reply, Request, Sandbox } from '../../sandbox/sandbox';
import { watchForSilence } from '../../sandbox/silence';
import { withTicks } from '../../sandbox/ticks';
import type { FreshWorker, Pool } from './pool';
import { TICK, type FromWorker } from './protocol';

/**
 * Loops keep their own time. This is for what has none, such as a built-in that takes for ever. It is
 * longer than the wait for a dead frame, which is not the code's fault.
 */
const watchdogSeconds = (cpuMs: number): number => 8 + cpuMs / 1000;

/** A worker that fills its heap takes the whole frame with it, and nothing reports that. */
const FRAME_SILENT_SECONDS = 6;

const ticking = memo((code: string) => withTicks(code, `${TICK}()`));

/** Where workers come from. `renew` replaces a pool whose frame has died. */
export interface Workers {
  pool(): Promise<Pool>;
  renew(dead: Pool): void;
}

export interface WorkerSandbox extends Sandbox {
  /** All that was given to `Host.send`. */
  sent: readonly string[];
}

/** A fresh worker for each context. After `close`, `send` rejects: that is how a job is dropped. */
export function workerSandbox(workers: Workers): WorkerSandbox {
  const sent: string[] = [];
  const closing = new AbortController();
  const used: FreshWorker[] = [];
  let pool: Pool;

  function exchange({ port }: FreshWorker, request: Request): Promise<Reply> {
    return new Promise((resolve, reject) => {
      const work = watchForSilence(watchdogSeconds(request.cpuMs), () =>
        settle({ kind: 'timeout' }),
      );
      const frame = watchForSilence(
        FRAME_SILENT_SECONDS,
        () => (workers.renew(pool), settle({ kind: 'memory' })),
        pool.ping,
      );
      function settle(reply?: Reply): void {
        work.end();
        frame.end();
        if (reply) resolve(reply);
        else reject(closing.signal.reason);
      }
      closing.signal.onabort = () => settle();
      port.onmessage = ({ data }: MessageEvent<FromWorker>) => {
        if (data.kind === 'sent') sent.push(data.text);
        else if (data.kind !== 'alive') return settle(data);
        work.heard();
        frame.heard();
      };
      port.postMessage(request);
    });
  }

  return {
    sent,
    async send({ scripts, ...request }) {
      if (scripts) pool = await workers.pool();
      closing.signal.throwIfAborted();
      if (scripts) used.push(pool.take());
      const reply = await exchange(used.at(-1)!, {
        ...request,
        scripts: scripts?.map(({ name, code }) => ({ name, code: ticking(code) })),
      });
      if (reply.kind !== 'answer') used.pop()!.stop();
      return reply;
    },
    // Ending a worker costs time too, so those that have done their part are left until now.
    close() {
      closing.abort();
      for (const worker of used.splice(0)) worker.stop();
    },
  };
}

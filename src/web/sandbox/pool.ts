import { transfer, wrap, type Remote } from 'comlink';
import type { Frame } from './protocol';

const FEWEST_SPARES = 3;
const MOST_SPARES = 16;

/** A worker in which no student code has run yet. */
export interface FreshWorker {
  port: MessagePort;
  stop(): void;
}

export interface Pool {
  take(): FreshWorker;
  /** Starts as many workers as were taken since last time. Call it when there is nothing to do. */
  refill(): void;
  /** Settles as long as the frame that holds the workers is alive. */
  ping(): Promise<void>;
}

/** Starting a worker takes longer than grading a function, so some are kept ready. */
export async function workerPool(line: MessagePort): Promise<Pool> {
  const frame: Remote<Frame> = wrap(line);
  const spares: FreshWorker[] = [];
  let [started, taken] = [0, 0];

  function fillTo(count: number): void {
    while (spares.length < count) {
      const id = started++;
      const { port1, port2 } = new MessageChannel();
      void frame.start(id, transfer(port2, [port2]));
      spares.push({ port: port1, stop: () => (port1.close(), void frame.stop(id)) });
    }
  }

  await frame.ping();
  fillTo(FEWEST_SPARES);
  return {
    take() {
      taken++;
      fillTo(2);
      return spares.shift()!;
    },
    refill() {
      fillTo(Math.min(FEWEST_SPARES + taken, MOST_SPARES));
      taken = 0;
    },
    ping: () => frame.ping(),
  };
}

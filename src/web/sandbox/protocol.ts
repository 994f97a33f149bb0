import type { Reply } from '../../sandbox/sandbox';

/** The function that every loop of the student's calls, under a name that they will not use. */
export const TICK = '$kmeansKitTick';

/** A worker answers a `Request`, and says now and then that it is still at it. */
export type FromWorker = Reply | { kind: 'alive' };

/** What sandbox.html does for the grader. */
export interface Frame {
  /** Starts a worker that listens on `port`. */
  start(id: number, port: MessagePort): void;
  stop(id: number): void;
  ping(): void;
}

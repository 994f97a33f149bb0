import type { Reply } from '../../sandbox/sandbox';

/** The function that every loop of the student's calls, under a name that they will not use. */
export const TICK = '$kmeansKitTick';

/** The kit's own scripts around scratch.ts have names that start so. They alone are given a `Host`. */
export const HOSTED = '<hosted>';
export const HOST = '$kmeansKitHost';

export interface Host {
  /** Hands a text to the grader's worker at once. */
  send(text: string): void;
  /** What promises have thrown, and nothing has caught. */
  rejections: unknown[];
}

/** A worker answers a `Request`, and says now and then that it is still at it. */
export type FromWorker = Reply | { kind: 'alive' } | { kind: 'sent'; text: string };

/** What sandbox.html does for the grader. */
export interface Frame {
  /** Starts a worker that listens on `port`. */
  start(id: number, port: MessagePort): void;
  stop(id: number): void;
  ping(): void;
}

// A browser has no CPU clock. This one estimates CPU time from inside the student's loops.

/** A longer silence between two ticks is a pause: the tab was frozen, or others had the core. */
const LONGEST_GAP_MS = 25;
const MOST_TICKS_A_READING = 256;

/** Longer than a scheduler's turn, so that the wait for a busy core is part of the measure. */
const YARDSTICK_MS = 50;
/** What a slow laptop manages. A machine that does fewer rounds gets more time in proportion. */
const ROUNDS_PER_MS = 20;

const { imul, min } = Math;

let noise = 1;

/** How fast this thread gets work done just now: 1 at full speed, and less below it. */
function speed(now: () => number): number {
  const start = now();
  let rounds = 0;
  for (; now() - start < YARDSTICK_MS; rounds++) {
    for (let i = 0; i < 10_000; i++) noise = imul(noise ^ i, 16_807);
  }
  return min(1, rounds / (now() - start) / ROUNDS_PER_MS);
}

/**
 * Gives a function to call in every round of every loop. It returns false once about `cpuMs` are
 * spent. `onAlive` is called about once a second until then.
 */
export function cpuClock(cpuMs: number, now: () => number, onAlive: () => void): () => boolean {
  let lastReading = now();
  let lastSign = lastReading;
  let [stride, ticks] = [1, 1];
  let [spent, unweighed] = [0, 0];

  function read(): boolean {
    if (spent >= cpuMs) return false;
    const time = now();
    const gap = time - lastReading;
    lastReading = time;
    ticks = stride = gap > 2 ? 1 : min(2 * stride, MOST_TICKS_A_READING);
    if (time - lastSign > 1000) {
      lastSign = time;
      onAlive();
    }
    if (gap > 0) unweighed += min(gap, LONGEST_GAP_MS);
    if (unweighed < cpuMs) return true;
    spent += unweighed * speed(now);
    unweighed = ticks = 0;
    lastReading = now();
    return spent < cpuMs;
  }

  return () => --ticks > 0 || read();
}

// A browser has no CPU clock. This one estimates CPU time from inside the student's loops.

/** The allowance is spent in parts, and no wait costs more than one: the tab may have been frozen. */
const PARTS = 4;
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
 * spent. Until then, `onAlive` is called after each part of that.
 */
export function cpuClock(cpuMs: number, now: () => number, onAlive: () => void): () => boolean {
  const partMs = cpuMs / PARTS;
  let lastReading = now();
  let partBegan = lastReading;
  let [stride, ticks, partsSpent] = [0, 1, 0];

  function read(): boolean {
    const time = now();
    // Reading the time costs more than a quick round, so quick rounds are not all timed.
    ticks = stride = time - lastReading > 2 ? 1 : min(stride + 1, MOST_TICKS_A_READING);
    lastReading = time;
    if (time - partBegan >= partMs) {
      partsSpent += min(1, ((time - partBegan) * speed(now)) / partMs);
      lastReading = partBegan = now();
      onAlive();
    }
    return partsSpent < PARTS;
  }

  return () => partsSpent < PARTS && (--ticks > 0 || read());
}

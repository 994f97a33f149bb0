import { onALine } from '../shared/rows';

const [ROWS, CREEPING] = [300, 260];

/**
 * Points on a line, placed so that with k = 2 each update moves just one of them across the border.
 * Over half of all runs take more than 100 updates, and 4 in 10 more than 200. On a line the border
 * moves one way only, so no run takes more updates than there are distinct points, and `lloyd`
 * never meets its default cap.
 */
function slowLine(): number[][] {
  // The mean of all the points is 0, so the total of those above the border fixes both centroids.
  const line = [100_000];
  let [total, border] = [line[0], line[0]];
  while (line.length < CREEPING) {
    const next = (total / line.length - total / (ROWS - line.length)) / 2;
    const x = (border + next) / 2;
    line.push(x);
    [total, border] = [total + x, next];
  }
  const rest = Array<number>(ROWS - CREEPING).fill(-total / (ROWS - CREEPING));
  return onALine(...[...line, ...rest].map(Math.round));
}

export const SLOW_LINE = { points: slowLine(), k: 2, restarts: 1, times: 14 };

/** Enough for a slow `lloyd`, even under a `kMeans` that ignores `restarts` and makes 25 runs. */
export const SLOW_LINE_CPU_MS = 15_000;

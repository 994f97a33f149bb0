import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  inertiaCurve: [
    '`kMeans` already reports its inertia. How many times do you need to call it?',
    'k starts at 1 and includes `maxK`, while the indices of the list start at 0.',
    'Start with an empty list. For each k in turn, run `kMeans` with the `random` that you were given, and push the inertia of its result.',
  ],
  findElbow: [
    'Picture a string pulled tight between the two ends of the logged curve. Where does the curve hang lowest beneath it?',
    'From the first of n entries to the last there are n - 1 steps. At index i, the line has made i of those steps, out of the whole change from the first log to the last.',
    'Take `Math.log` of each entry. For each index, work out the height of the line minus the log, and keep the sign. Find the index where that is largest, and turn it into a k.',
  ],
};

import { cases, examples, fc, type Source } from 'kmeans-kit';
import { counted, isSquare, labelings, withGaps, type Labelings } from '../shared/labelings';

// Each input is named for the only way in which it is awkward, so that a failure points at that.

/** No two cells are equal, so every way of writing a greedy search takes the same course. */
export const UNTIED = [
  counted([1, 3], [4, 2]),
  counted([5, 4], [3, 1]),
  counted([2, 3], [1, 7]),
  counted([2, 1], [3, 7]),
  counted([9, 1, 2], [3, 4, 8], [5, 7, 6]),
  counted([9, 8, 1], [7, 2, 3], [4, 5, 6]),
  counted([1, 7, 4], [2, 9, 8], [6, 3, 5]),
];

export const SQUARE = [
  counted([0, 2], [2, 0]),
  // Swapping two of three numbers is not a rotation, and rotating them is not its own inverse.
  counted([1, 0, 0], [0, 0, 1], [0, 1, 0]),
  counted([0, 1, 0], [0, 0, 1], [1, 0, 0]),
  // The largest cell is not part of the best pairing.
  counted([3, 2], [2, 0]),
  { labels: [0, 0, 0, 1, 1, 1], truth: [1, 0, 0, 1, 1, 1] },
];

export const MANY_GROUPS = [
  { labels: [0, 1, 2, 3, 3], truth: [3, 0, 2, 1, 0] },
  { labels: [0, 1, 2, 3, 4, 5, 5], truth: [3, 5, 0, 4, 2, 1, 0] },
];

/** More clusters than classes, or fewer. The last of them is needed for the best pairing. */
export const OBLONG = [
  counted([1, 0], [1, 0], [0, 2]),
  counted([1, 1, 0], [0, 0, 2]),
  counted([1], [2]),
  counted([1, 2]),
];

export const GAPPY = [
  { labels: [7, 7, 2], truth: [0, 0, 1] },
  { labels: [0, 0, 1], truth: [1, 1, 4] },
  { labels: [7, 7, 2, 2], truth: [1, 4, 4, 4] },
];

/** Numbers that sort wrongly as text, overflow a byte, or collide when two are glued into a key. */
export const LONG_NUMBERS = [
  { labels: [10, 10, 2], truth: [9, 10, 10] },
  { labels: [1, 11, 1, 11, 1], truth: [11, 1, 11, 1, 1] },
  { labels: [0, 1, 0, 1, 0], truth: [10, 0, 100, 0, 100] },
  { labels: [0, 256, 999, 0], truth: [999, 256, 0, 999] },
];

/** Where the adjusted Rand index comes to 0 / 0: all points together, all apart, or only one. */
export const TRIVIAL = [counted([2]), counted([3]), counted([0, 1], [1, 0]), counted([1])];

/** Only one of the two lists is all together or all apart, or they are so in opposite ways. */
export const NEARLY_TRIVIAL = [
  counted([1, 1]),
  counted([1], [1]),
  counted([2, 1]),
  counted([2], [1]),
  counted([1, 0], [1, 0], [0, 1]),
  counted([1, 1, 0], [0, 0, 1]),
];

/** With more points than groups, and two groups or more, the index is never 0 / 0. */
const isPlain = (input: Labelings): boolean => isSquare(input) && input.labels.includes(1);

export const square: Source<Labelings>[] = [
  cases(20, labelings([4, 5], 3, 3).filter(isPlain)),
  examples(...UNTIED),
  cases(6, labelings([12, 30], 3, 3).filter(isPlain)),
];

export const manyGroups: Source<Labelings>[] = [
  examples(...MANY_GROUPS),
  cases(3, labelings([15, 30], 5, 5).filter(isPlain)),
];

export const oblong: Source<Labelings>[] = [
  examples(...OBLONG, counted([3, 2, 0], [2, 0, 0], [0, 0, 1], [0, 0, 2])),
  cases(5, labelings([15, 20], 4, 2)),
  cases(5, labelings([15, 20], 2, 4)),
];

export const gappy: Source<Labelings>[] = [
  examples(...GAPPY),
  examples(...LONG_NUMBERS),
  cases(4, withGaps(labelings([8, 20], 4, 4), 999)),
];

/** The best clusters of the real iris petals, against the species. */
const IRIS_TABLE = [
  [50, 0, 0],
  [0, 48, 4],
  [0, 2, 46],
];

export const irisAgreement: Source<Labelings> = cases(
  3,
  fc.noShrink(fc.shuffledSubarray(IRIS_TABLE, { minLength: 3 })).map((rows) => counted(...rows)),
);

import { cases, examples, fc, isAlike, slow, type Source } from 'kmeans-kit';
import { between, pointsAndCentroids, TINY, TINY_SIGNED, VARIED, type Size } from './arbitraries';
import { DEFAULT_CAP, labelsBy, looping, movingSteps, type Method } from './loop';
import { onALine } from './rows';
import { hasNoTies } from './ties';

/** A start for a loop, and the one course that every right solution takes from it. */
export interface Start {
  points: number[][];
  initial: number[][];
  /** `initial`, then the centroids after each update that moves one. */
  steps: number[][][];
}

export interface Capped extends Start {
  cap: number;
}

export type Layout = readonly [points: number[][], initial: number[][]];

export function startOf(method: Method, [points, initial]: Layout): Start {
  return { points, initial, steps: movingSteps(looping(method)(points, initial, 1000).history) };
}

/** No ties on the way, and the labels come to rest when the centroids do. */
export function hasOneCourse(method: Method, { points, steps }: Start): boolean {
  const [before, last] = [steps.at(-2) ?? steps[0], steps.at(-1)!];
  const settled = isAlike(labelsBy(method, points, before), labelsBy(method, points, last));
  return settled && steps.every((centroids) => hasNoTies(points, centroids, method.distance));
}

/** Starts that take at least `moves` updates to settle. */
export function starts(method: Method, size: Size, moves: number = 0): fc.Arbitrary<Start> {
  return pointsAndCentroids(size)
    .map(({ points, centroids }) => startOf(method, [points, centroids]))
    .filter((start) => start.steps.length > moves && hasOneCourse(method, start));
}

/** Caps on both sides of the number of updates that the start needs. */
function capped(start: fc.Arbitrary<Start>): fc.Arbitrary<Capped> {
  return fc.tuple(start, between([0, 59])).map(([each, n]) => ({
    ...each,
    cap: 1 + (n % each.steps.length),
  }));
}

export const BY_HAND: Size = { ...TINY, rows: [3, 5], k: [2, 2] };

/** What a method's loop is tried on. */
export interface Starts {
  method: Method;
  /** The hand-made starts. */
  traps: Start[];
  /** No cluster is ever empty. */
  full: Source<Start>[];
  /** A cluster is empty from the first step. */
  empty: Start[];
  /** A cluster moves, and then loses its points. */
  emptied: Source<Start>;
  /** All of the above, and chance's own picks. */
  uncapped: Source<Start>[];
  withCaps: Source<Capped>[];
  /** Moves that are small, or small beside the values, yet well above the 1e-9 allowed. */
  faint: Start[];
  /** Takes more updates than the default cap allows. */
  neverSettles: Source<Start>;
}

/**
 * `layouts` fool wrong stopping rules, which chance would seldom do. The first of them lies on a
 * line and takes three updates. `creeping` gives a layout that takes as many as it is asked to.
 */
export function startsFor(
  method: Method,
  layouts: Layout[],
  creeping: (updates: number) => Layout,
): Starts {
  const from = (...all: Layout[]): Start[] => all.map((layout) => startOf(method, layout));
  const inUnits = (change: (x: number) => number): Layout => {
    const [points, initial] = layouts[0].map((rows) => rows.map((row) => row.map(change)));
    return [points, initial];
  };
  const isFull = ({ points, steps }: Start): boolean =>
    steps.every((step) => new Set(labelsBy(method, points, step)).size === step.length);

  // All points start in cluster 0, and then a start that is already at rest.
  const full = from(...layouts, [onALine(0, 2), onALine(0)], [onALine(0, 2, 9), onALine(1, 9)]);
  // The empty cluster wins a point later; stays empty in the middle; stays empty at the front.
  const empty = from(
    [onALine(0, 1, 8), onALine(7, 10)],
    [onALine(1, 2, 6), onALine(0, 9, 5)],
    [onALine(3, 5), onALine(9, 3)],
  );
  const emptied = from([onALine(0, 1, 5, 6), onALine(-1, 2, 9)]);
  const traps = [...full, ...empty, ...emptied];
  let longest: Start | undefined;

  return {
    method,
    traps,
    full: [examples(...full), cases(8, starts(method, VARIED, 2).filter(isFull))],
    empty,
    emptied: examples(...emptied),
    uncapped: [
      cases(10, starts(method, TINY)),
      examples(...traps),
      cases(8, starts(method, BY_HAND, 2)),
      cases(6, starts(method, VARIED, 3)),
    ],
    withCaps: [
      examples(...traps.flatMap((trap) => trap.steps.map((_, t) => ({ ...trap, cap: t + 1 })))),
      cases(8, capped(starts(method, { ...BY_HAND, value: TINY_SIGNED.value }, 2))),
      cases(4, capped(starts(method, VARIED, 3))),
    ],
    faint: from(
      ...[1e3, 1e5, 1e7].map((divisor) => inUnits((x) => x / divisor)),
      inUnits((x) => (3 * x) / 1e9),
      inUnits((x) => x + 1e6),
      // Beside the inertia of a wide cluster far away, no update gains much.
      [
        [...layouts[0][0], [6e4], [14e4]],
        [...layouts[0][1], [1e5]],
      ],
    ),
    neverSettles: slow(
      2000,
      cases(
        1,
        fc
          .constant(DEFAULT_CAP + 10)
          .map((updates) => (longest ??= startOf(method, creeping(updates)))),
      ),
    ),
  };
}

import { cases, check, describeCalls, examples, show, type Check, type Source } from 'kmeans-kit';
import * as solution from '../../solutions/elbow';
import type { Heading } from '../shared/exact';
import { bumpy, DIGITS, falling, logsOf, magnitudes, sagsOf, winner } from './curves';

const student = describeCalls(solution);

function elbowCheck(heading: Heading, ...given: Source<number[]>[]): Check {
  return check({
    ...heading,
    given,
    call: (curve) => student.findElbow(curve),
    judge: (k, curve) => {
      const elbow = solution.findElbow(curve);
      if (k === elbow) return undefined;
      const sags = sagsOf(logsOf(curve));
      const where = (n: number): string =>
        Math.abs(sags[n - 1]) < 1e-9
          ? 'on the line'
          : `${show(Math.abs(sags[n - 1]), { digits: 3 })} ${sags[n - 1] > 0 ? 'below' : 'above'} the line`;
      const theirs =
        k - 1 in curve
          ? `It returned ${k}, where the logarithm lies ${where(k)}.`
          : `It returned ${show(k)}, but k runs from 1 to ${curve.length}.`;
      return {
        message: `The elbow is k = ${elbow}, where the natural logarithm lies ${where(elbow)}. ${theirs}`,
      };
    },
  });
}

const logMatters = (curve: number[]): boolean =>
  winner(sagsOf(curve)) !== solution.findElbow(curve);

/** Curves that look the same with and without logarithms, so that the line alone is tested. */
const plain = (runs: number, curves: ReturnType<typeof falling>): Source<number[]> =>
  cases(
    runs,
    curves.filter((curve) => !logMatters(curve)),
  );

export const elbowChecks = [
  elbowCheck(
    { id: 'elbow-line', title: 'finds the k that lies farthest below the line', points: 3 },
    plain(20, falling(DIGITS, [3, 5])),
    examples([9, 2, 1], [9, 8, 2, 2], [90, 70, 60, 12, 10], [100, 55, 20, 16, 13, 11]),
    plain(20, falling(magnitudes([0, 1]), [5, 10])),
  ),
  elbowCheck(
    { id: 'elbow-log', title: 'measures in logarithms', points: 2 },
    examples([9, 4, 2, 1, 1], [1024, 256, 16, 8, 4]),
    cases(60, falling(magnitudes([0, 3]), [4, 10])),
  ),
  elbowCheck(
    { id: 'elbow-bumps', title: 'copes with a curve that goes up in places', points: 2 },
    cases(50, bumpy(DIGITS, [4, 5])),
    cases(30, bumpy(magnitudes([0, 2]), [6, 10])),
  ),
  elbowCheck(
    { id: 'elbow-any', title: 'works for any units and any length', points: 1 },
    cases(20, falling(magnitudes([-4, 0]), [4, 8])),
    cases(10, falling(magnitudes([-14, -11]), [4, 8])),
    cases(10, falling(magnitudes([10, 14]), [4, 8])),
    cases(15, bumpy(magnitudes([-1, 3]), [15, 30])),
  ),
];

import { cases, check, describeCalls, examples, show, slow } from 'kmeans-kit';
import * as solution from '../../solutions/iris';
import { exact } from '../shared/exact';
import { counted, labelings, type Labelings } from '../shared/labelings';
import { upTo } from '../shared/lists';
import {
  gappy,
  irisAgreement,
  manyGroups,
  NEARLY_TRIVIAL,
  oblong,
  SQUARE,
  square,
  TRIVIAL,
} from './agreement-inputs';

const student = describeCalls(solution);

export const table = exact(solution.confusionTable, ({ labels, truth }: Labelings) =>
  student.confusionTable(labels, truth),
);
const accuracy = exact(solution.matchedAccuracy, ({ labels, truth }: Labelings) =>
  student.matchedAccuracy(labels, truth),
);
const index = exact(solution.adjustedRandIndex, ({ labels, truth }: Labelings) =>
  student.adjustedRandIndex(labels, truth),
);

export const tableChecks = [
  table.check(
    { id: 'table-counts', title: 'counts the points of each label and class', points: 1 },
    ...square,
    ...oblong,
  ),
  table.check(
    { id: 'table-gaps', title: 'lists only the numbers that occur, in order', points: 1 },
    ...gappy,
  ),
];

export const permutationChecks = [
  check({
    id: 'permutations-all',
    title: 'lists every order once',
    points: 1,
    given: [examples(1, 2, 3, 4), examples(5, 6)],
    call: (n) => student.permutations(n),
    judge: (orders, n) => {
      const expected = solution.permutations(n).sort();
      const [listed, wanted] = [orders, expected].map((list) => new Set(list.map(String)));
      const stray = orders.find((order) => !wanted.has(String(order)));
      if (stray)
        return { message: `${show(stray)} is not an order of ${show(upTo(n))}.`, expected };
      const missing = expected.find((order) => !listed.has(String(order)));
      if (missing) return { message: `The order ${show(missing)} is missing.`, expected };
      if (orders.length > listed.size) return { message: 'An order is listed twice.', expected };
      return undefined;
    },
  }),
];

export const accuracyChecks = [
  accuracy.check(
    { id: 'accuracy-pairing', title: 'finds the best pairing of clusters with classes', points: 2 },
    examples(...SQUARE, counted([1])),
    ...square,
    ...manyGroups,
  ),
  accuracy.check(
    { id: 'accuracy-unequal', title: 'copes with more clusters than classes, or fewer', points: 1 },
    ...oblong,
    cases(1, labelings([20, 30], 6, 3)),
    cases(1, labelings([20, 30], 1, 6)),
  ),
  accuracy.check(
    { id: 'accuracy-gaps', title: 'does not care what the numbers are', points: 1 },
    ...gappy,
  ),
  accuracy.check(
    {
      id: 'accuracy-iris',
      title: 'gives 0.96 on real iris, however its clusters are numbered',
      points: 1,
    },
    // Trying all 720 orders of six on every flower is slow, and right.
    slow(3000, irisAgreement),
  ),
];

export const indexChecks = [
  index.check(
    { id: 'index-formula', title: 'follows the formula, below 0 too', points: 2 },
    examples(counted([2, 0, 0], [0, 1, 1]), counted([1, 1], [1, 1])),
    ...square,
    ...oblong,
  ),
  index.check(
    { id: 'index-gaps', title: 'does not care what the numbers are, or how many', points: 1 },
    ...gappy,
    cases(2, labelings([40, 60], 14, 12)),
  ),
  index.check(
    { id: 'index-trivial', title: 'gives 1 for 0 / 0, and only there', points: 1 },
    examples(...TRIVIAL),
    examples(...NEARLY_TRIVIAL),
  ),
  index.check(
    {
      id: 'index-iris',
      title: 'gives 0.8857 on real iris, however its clusters are numbered',
      points: 1,
    },
    irisAgreement,
  ),
];

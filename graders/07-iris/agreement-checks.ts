import * as solution from '../../solutions/iris';
import {
  cases,
  check,
  describeCalls,
  examples,
  show,
  slow,
  type Check,
  type Source,
} from '../../src/grading';
import { equals } from '../shared/judges';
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

type Comparison = 'confusionTable' | 'matchedAccuracy' | 'adjustedRandIndex';

/** A maker of checks that hold one function to the reference. */
const checksOf =
  (name: Comparison, right: (labels: number[], truth: number[]) => unknown) =>
  (id: string, title: string, points: number, given: Source<Labelings>[]): Check =>
    check({
      id,
      title,
      points,
      given,
      call: ({ labels, truth }) => student[name](labels, truth),
      judge: (result, { labels, truth }) => equals<unknown>(result, right(labels, truth)),
    });

const table = checksOf('confusionTable', solution.confusionTable);
const accuracy = checksOf('matchedAccuracy', solution.matchedAccuracy);
const index = checksOf('adjustedRandIndex', solution.adjustedRandIndex);

export const tableChecks = [
  table('table-counts', 'counts the points of each label and class', 1, [...square, ...oblong]),
  table('table-gaps', 'lists only the numbers that occur, in order', 1, gappy),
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
  accuracy('accuracy-pairing', 'finds the best pairing of clusters with classes', 2, [
    examples(...SQUARE, counted([1])),
    ...square,
    ...manyGroups,
  ]),
  accuracy('accuracy-unequal', 'copes with more clusters than classes, or fewer', 1, [
    ...oblong,
    cases(1, labelings([20, 30], 6, 3)),
    cases(1, labelings([20, 30], 1, 6)),
  ]),
  accuracy('accuracy-gaps', 'does not care what the numbers are', 1, gappy),
  accuracy('accuracy-iris', 'gives 0.96 on real iris, however its clusters are numbered', 1, [
    // Trying all 720 orders of six on every flower is slow, and right.
    slow(3000, irisAgreement),
  ]),
];

export const indexChecks = [
  index('index-formula', 'follows the formula, below 0 too', 2, [
    examples(counted([2, 0, 0], [0, 1, 1]), counted([1, 1], [1, 1])),
    ...square,
    ...oblong,
  ]),
  index('index-gaps', 'does not care what the numbers are, or how many', 1, [
    ...gappy,
    cases(2, labelings([40, 60], 14, 12)),
  ]),
  index('index-trivial', 'gives 1 for 0 / 0, and only there', 1, [
    examples(...TRIVIAL),
    examples(...NEARLY_TRIVIAL),
  ]),
  index('index-iris', 'gives 0.8857 on real iris, however its clusters are numbered', 1, [
    irisAgreement,
  ]),
];

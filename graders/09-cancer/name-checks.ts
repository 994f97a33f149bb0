import {
  cases,
  check,
  count,
  describeCalls,
  examples,
  show,
  type Check,
  type Judgement,
  type Source,
} from 'kmeans-kit';
import * as solution from '../../solutions/cancer';
import { distinctCount } from '../shared/arbitraries';
import { each } from '../shared/judges';
import { counted, labelings, renumbered, type Labelings } from '../shared/labelings';
import { membersOf } from '../shared/lists';

const student = describeCalls(solution);

export const callNames = ({ labels, truth }: Labelings): ReturnType<typeof student.nameClusters> =>
  student.nameClusters(labels, truth, distinctCount(labels));

export const votesFor = (known: number, voters: readonly number[]): number =>
  voters.filter((voter) => voter === known).length;

function namesFit(names: readonly number[], { labels, truth }: Labelings): Judgement {
  const k = distinctCount(labels);
  if (names.length !== k) {
    return { message: `It gave ${count(names.length, 'name')} for ${count(k, 'cluster')}.` };
  }
  const right = solution.nameClusters(labels, truth, k);
  return each(membersOf(truth, labels, k), (voters, c) => {
    if (votesFor(names[c], voters) === votesFor(right[c], voters)) return undefined;
    return {
      message: `Cluster ${c} has the classes ${show(voters)}, so ${show(names[c])} is not its commonest.`,
    };
  });
}

/** Two classes, 0 and 1, and no ties. */
export const TWO_CLASSES: Labelings[] = [
  { labels: [0, 0, 0, 1], truth: [0, 1, 1, 0] },
  { labels: [1, 0, 1, 1], truth: [0, 1, 0, 1] },
  { labels: [0, 0, 0, 0, 1], truth: [1, 1, 0, 1, 0] },
  { labels: [0, 0, 1, 1, 1], truth: [1, 1, 0, 1, 1] },
  { labels: [1, 1, 0, 0, 0, 0, 0, 0, 0], truth: [1, 1, 0, 1, 0, 1, 1, 0, 0] },
  counted([5, 2], [1, 2], [4, 1], [0, 3]),
];

/** The winner need not have half of the votes, nor lie in the middle. No ties. */
export const MORE_CLASSES: Labelings[] = [
  { labels: [0, 0, 0, 0, 0, 1], truth: [3, 3, 0, 1, 2, 1] },
  counted([3, 2, 2], [1, 2, 3], [2, 3, 1]),
  counted([1, 0, 2], [2, 0, 1], [0, 1, 0]),
];

export const GAPPY_CLASSES: Labelings[] = [
  { labels: [0, 0, 0, 1], truth: [4, 7, 7, 4] },
  { labels: [0, 0, 0, 1, 2], truth: [10, 999, 999, 256, 9] },
];

const nameCheck = (id: string, title: string, points: number, given: Source<Labelings>[]): Check =>
  check({ id, title, points, given, call: callNames, judge: namesFit });

export const nameChecks = [
  nameCheck('names-commonest', 'names each cluster after its commonest class', 2, [
    cases(20, labelings([2, 5], 2, 2)),
    examples(...TWO_CLASSES),
    examples(...MORE_CLASSES),
    cases(6, labelings([10, 30], 4, 4)),
  ]),
  nameCheck('names-any', 'works for any classes and any number of clusters', 1, [
    examples(...GAPPY_CLASSES, counted([1]), counted([9, 10], [300, 60])),
    cases(
      4,
      labelings([50, 70], 13, 5).chain(({ labels, truth }) =>
        renumbered(truth, 999).map((classes) => ({ labels, truth: classes })),
      ),
    ),
  ]),
  nameCheck('names-tie', 'picks one of the commonest in a tie', 1, [
    examples(
      { labels: [0, 0, 1], truth: [3, 5, 8] },
      { labels: [0, 0, 0, 0, 0], truth: [4, 2, 6, 6, 2] },
      counted([1, 0, 1], [0, 2, 2]),
    ),
  ]),
];

import { examples, probe, type Mistake } from 'kmeans-kit';
import * as solution from '../../solutions/cancer';
import { confusionTable, permutations } from '../../solutions/iris';
import { mean } from '../../solutions/warmup';
import { distinctCount } from '../shared/arbitraries';
import { hasGap, ranks } from '../shared/labelings';
import { ascending, median, membersOf, sum, upTo } from '../shared/lists';
import { FINDS_NOTHING, fromTheFront, INDEX_AFTER_FILTER } from '../shared/slips';
import { callNames, GAPPY_CLASSES, MORE_CLASSES, TWO_CLASSES, votesFor } from './name-checks';

type Names = typeof solution.nameClusters;

const right = solution.nameClusters;

export const nameProbes = [TWO_CLASSES, MORE_CLASSES, GAPPY_CLASSES].map((inputs) =>
  probe({ given: [examples(...inputs)], call: callNames }),
);

/** Names each cluster from the classes of its members. */
const choosing =
  (choose: (voters: number[]) => unknown): Names =>
  (labels, truth, k) =>
    membersOf(truth, labels, k).map(choose) as number[];

const commonest = (voters: readonly number[]): number =>
  right(
    voters.map(() => 0),
    voters,
    1,
  )[0];
const topVotes = (voters: readonly number[]): number => votesFor(commonest(voters), voters);

const rarest = (voters: number[]): number =>
  voters.reduce((a, b) => (votesFor(b, voters) < votesFor(a, voters) ? b : a));

/** A cluster whose winner has no more votes than an earlier cluster's gets what `lost` gives. */
const recordStands =
  (lost: (names: number[]) => number): Names =>
  (labels, truth, k) => {
    const names: number[] = [];
    let record = 0;
    for (const voters of membersOf(truth, labels, k)) {
      names.push(topVotes(voters) > record ? commonest(voters) : lost(names));
      record = Math.max(record, topVotes(voters));
    }
    return names;
  };

export const nameMistakes: Mistake<Names>[] = [
  {
    id: 'names-one-member',
    name: 'asking only one member of each cluster',
    explanation: 'the first or the last member decides, however the others vote.',
    question: 'Where do you count the classes, and where do you compare the counts?',
    implementations: [0, -1].map((i) => choosing((voters) => voters.at(i))),
  },
  {
    id: 'names-rarest',
    name: 'picking the rarest class',
    explanation: 'the comparison points the wrong way.',
    question: 'Should a class win with more votes, or with fewer?',
    implementations: [choosing(rarest)],
  },
  {
    id: 'names-by-class-number',
    name: 'picking a class by its number, not by its votes',
    explanation: 'each cluster gets the highest or the lowest class that occurs in it.',
    question: 'Do you compare counts, and does the count to beat go up when a class beats it?',
    implementations: [Math.max, Math.min].map((pick) => choosing((voters) => pick(...voters))),
  },
  {
    id: 'names-returns-count',
    name: 'returning the number of votes',
    explanation: 'a name says which class won, not how clearly.',
    question: 'Besides the highest count, what must you remember?',
    implementations: [choosing(topVotes)],
  },
  {
    id: 'names-averaged',
    name: 'taking the mean or the middle of the classes',
    explanation: 'classes are names, not amounts. Between 0 and 2 there need not be a 1.',
    question: 'Which class is commonest in [0, 0, 1, 2, 3]?',
    implementations: [
      mean,
      (voters: number[]) => Math.round(mean(voters)),
      median,
      (voters: number[]) => ascending(voters)[voters.length >> 1],
    ].map(choosing),
  },
  {
    id: 'names-whole-data',
    name: 'letting all the points vote for every cluster',
    explanation: 'every cluster gets the same name.',
    question: 'Which points belong to cluster c?',
    implementations: [(_, truth, k) => upTo(k).map(() => commonest(truth))],
  },
  {
    id: 'names-votes-from-everyone',
    name: 'counting each class among all the points',
    explanation: 'a class that is common elsewhere then wins here too.',
    question: 'Among which points do you count a class’s votes?',
    implementations: [false, true].map(
      (lastWins): Names =>
        (labels, truth, k) =>
          choosing((voters) =>
            (lastWins ? voters.toReversed() : voters).reduce((a, b) =>
              votesFor(b, truth) > votesFor(a, truth) ? b : a,
            ),
          )(labels, truth, k),
    ),
  },
  {
    id: 'names-votes-not-cleared',
    name: 'carrying votes over from one cluster to the next',
    explanation: 'the members of earlier clusters then vote again.',
    question: 'When a new cluster’s turn begins, what should the counts be?',
    // The order of the votes decides ties.
    implementations: [
      (votes: number[]) => votes,
      ascending,
      (votes: number[]) => ascending(votes).reverse(),
    ].map(
      (order): Names =>
        (labels, truth, k) =>
          upTo(k).map((c) => commonest(order(membersOf(truth, labels, c + 1).flat()))),
    ),
  },
  {
    id: 'names-best-not-reset',
    name: 'keeping one highest count for all clusters',
    explanation: 'a small cluster has to beat a larger one’s record, and cannot.',
    question: 'When a new cluster’s turn begins, what should the count to beat be?',
    implementations: [(names: number[]) => names.at(-1)!, () => 0, () => -1].map(recordStands),
  },
  {
    id: 'names-needs-majority',
    name: 'asking the winner for more than half of the votes',
    explanation: 'with three classes or more, the commonest can have fewer.',
    question: 'Which class is commonest in [0, 1, 1, 2, 3]?',
    implementations: [(voters: number[]) => voters[0], () => 0, () => -1, () => undefined].map(
      (otherwise) =>
        choosing((voters) =>
          topVotes(voters) > voters.length / 2 ? commonest(voters) : otherwise(voters),
        ),
    ),
  },
  {
    id: 'names-one-to-one',
    name: 'giving each class to one cluster only',
    explanation: 'unlike in `matchedAccuracy`, clusters may share a name here.',
    question: 'If two clusters are both mostly class 1, what should each be called?',
    implementations: [
      (labels, truth, k) => {
        const table = confusionTable(labels, truth);
        const score = (order: number[]): number => sum(table.map((row, c) => row[order[c]] ?? 0));
        // The search is cut short for large k, as it has to end.
        const orders = permutations(Math.min(6, Math.max(k, table[0].length)));
        return orders.reduce((a, b) => (score(b) > score(a) ? b : a)).slice(0, k);
      },
    ],
  },
  {
    id: 'names-order-of-appearance',
    name: 'listing the clusters in the order in which their labels first appear',
    explanation: 'the name of cluster c must be at index c.',
    question: 'If the first point has label 1, where does its cluster’s name go?',
    implementations: [
      (labels, truth, k) => [...new Set(labels)].map((c) => right(labels, truth, k)[c]),
    ],
  },
  {
    id: 'names-one-a-point',
    name: 'returning a name for each point',
    explanation: 'it is the clusters that need names.',
    question: 'How long should the result be?',
    implementations: [(labels, truth, k) => labels.map((c) => right(labels, truth, k)[c])],
  },
  {
    id: 'names-two-clusters-only',
    name: 'assuming two clusters',
    explanation: 'there can be any number of them.',
    question: 'Where do you use `k`?',
    implementations: [
      (labels, truth) => upTo(2).map((c) => right(labels, truth, 2)[c] ?? -1),
      (labels, truth) => upTo(2).map((c) => right(labels, truth, 2)[c] ?? 0),
      (labels, truth) => right(labels, truth, 2),
    ],
  },
  {
    id: 'names-swapped-roles',
    name: 'finding the commonest cluster of each class',
    explanation: 'the members of a cluster vote, and they vote with their classes.',
    question: 'Which list says who is in cluster c, and which holds their votes?',
    implementations: [
      (labels, truth, k) => right(truth, labels, k),
      (labels, truth) => right(truth, labels, distinctCount(truth)),
    ],
  },
  {
    id: 'names-two-classes-only',
    name: 'assuming that the classes are 0 and 1',
    explanation: 'there can be many, numbered up to 999.',
    question: 'What would your code make of a cluster whose members are all of class 2?',
    implementations: [
      choosing((voters) => Number(votesFor(1, voters) > votesFor(0, voters))),
      choosing((voters) => Number(votesFor(1, voters) >= votesFor(0, voters))),
      choosing((voters) => Number(votesFor(1, voters) > voters.length / 2)),
      choosing((voters) => Number(votesFor(0, voters) < voters.length / 2)),
      choosing((voters) => Number(mean(voters) > 0.5)),
    ],
  },
  {
    id: 'names-classes-below-k',
    name: 'making room for only k classes',
    explanation: 'k counts the clusters. A class can be any number up to 999.',
    question: 'With k = 2, where does a vote for class 7 go?',
    implementations: [
      (labels, truth, k) =>
        choosing((voters) => (Math.max(...voters) < k ? commonest(voters) : -1))(labels, truth, k),
      (labels, truth, k) =>
        choosing((voters) => commonest(ascending(voters).filter((x) => x < k)) ?? 0)(
          labels,
          truth,
          k,
        ),
    ],
  },
  { ...FINDS_NOTHING, implementations: [choosing(() => -1)] },
  {
    ...INDEX_AFTER_FILTER,
    implementations: [(labels, truth, k) => right(labels, fromTheFront(truth, labels), k)],
  },
  {
    id: 'js-falsy-zero-class',
    name: 'leaving out class 0',
    explanation: 'in an `if` or a `filter`, 0 counts as false, but it is a class like any other.',
    question: 'What happens in your code to a point whose class is 0?',
    implementations: [undefined, 0].map((otherwise) =>
      choosing((voters) => (voters.some(Boolean) ? commonest(voters.filter(Boolean)) : otherwise)),
    ),
  },
  {
    id: 'names-class-place',
    name: 'returning a class’s place in a list, not the class',
    explanation: 'the two are the same only while the classes run 0, 1, 2, … without gaps.',
    question: 'If the classes are 4 and 7, which class does column 1 of your counts stand for?',
    implementations: [(labels, truth, k) => right(labels, ranks(truth), k)],
  },
  {
    id: 'names-assumes-no-gaps',
    name: 'counting in an array with holes',
    explanation: 'a class that does not occur leaves a hole, and `Math.max` of a hole is NaN.',
    question: 'If the classes are 4 and 7, what do your counts hold at index 5?',
    implementations: [choosing((voters) => (hasGap(voters) ? -1 : commonest(voters)))],
  },
  {
    id: 'js-for-in-strings',
    name: 'taking the class from the keys of an object',
    explanation: 'keys are text, and "1" is not the number 1.',
    question:
      'How do you turn a key back into a number, or which collection keeps numbers as keys?',
    implementations: [choosing((voters) => String(commonest(voters)))],
  },
];

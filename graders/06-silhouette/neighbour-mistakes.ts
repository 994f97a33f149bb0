import type { Mistake } from 'kmeans-kit';
import { mean } from '../../solutions/warmup';
import { ascending, sum } from '../shared/lists';
import { sortedAsText } from '../shared/slips';
import { nearestMean, RIGHT, silhouette, smallest, type Samples } from './samples-parts';

/** Mistakes in b, the mean distance to the nearest other cluster. */
export const neighbourMistakes: Mistake<Samples>[] = [
  {
    id: 'sil-b-divides-short',
    name: 'dividing by one too few for the other clusters',
    explanation: 'only in its own cluster does a point have itself to leave out.',
    question: 'Another cluster has 3 members. How many distances go into its mean?',
    implementations: [
      silhouette({ b: (all) => smallest(all.map((d) => sum(d) / (d.length - 1))) }),
    ],
  },
  {
    id: 'sil-b-divides-by-own-size',
    name: 'dividing every total by the size of the point’s own cluster',
    explanation: 'that is right only while the clusters are equally large.',
    question: 'Another cluster has 3 members. How many distances go into its mean?',
    implementations: [silhouette({ b: (all, size) => smallest(all.map((d) => sum(d) / size)) })],
  },
  {
    id: 'sil-b-nearest-point',
    name: 'taking b from a single nearest point',
    explanation: 'b is a mean over a whole cluster.',
    question: 'Which comes first: the mean for each cluster, or the smallest?',
    implementations: [silhouette({ b: (all) => Math.min(...all.flat()) })],
  },
  {
    id: 'sil-b-pools-all-others',
    name: 'averaging over all the other clusters',
    explanation: 'only the nearest of them counts. With two clusters that makes no difference.',
    question: 'With three clusters, how many means are there to choose b from?',
    implementations: [
      silhouette({ b: (all) => mean(all.flat()) }),
      silhouette({ b: (all) => mean(all.map(mean)) }),
    ],
  },
  {
    id: 'sil-b-farthest',
    name: 'taking b from the farthest cluster',
    explanation: 'b is about the best alternative that the point has.',
    question: 'Do you keep the largest of the means, or the smallest?',
    implementations: [silhouette({ b: (all) => Math.max(...all.map(mean)) })],
  },
  {
    id: 'sil-b-one-cluster',
    name: 'taking b from the first or the last other cluster',
    explanation: 'it has to be the one with the smallest mean, which differs from point to point.',
    question: 'Is each cluster’s mean compared with the smallest so far?',
    implementations: [ascending, (labels: number[]) => labels].flatMap((order) =>
      [0, -1].map((c) => silhouette({ order, b: (all) => mean(all.at(c)!) })),
    ),
  },
  {
    id: 'js-sort-as-text',
    name: 'sorting the mean distances as text',
    explanation: 'without a comparison function, `sort` puts 10 before 9.',
    question: 'Do you need to sort at all to find the smallest?',
    implementations: [silhouette({ b: (all) => sortedAsText(all.map(mean))[0] })],
  },
  {
    id: 'sil-b-not-reset',
    name: 'keeping one b for all points',
    explanation: 'a later point inherits the smallest mean of any point before it.',
    question: 'When a new point’s turn begins, what should b be?',
    implementations: [
      (...args) => {
        let record = Infinity;
        return silhouette({ b: (all) => (record = Math.min(record, nearestMean(all))) })(...args);
      },
    ],
  },
  {
    id: 'sil-b-cluster-of-nearest',
    name: 'taking b from the cluster of the nearest outsider',
    explanation: 'one near member does not give a cluster the smallest mean distance.',
    question: 'Do you work out the mean for every other cluster before you choose?',
    implementations: [
      silhouette({ b: (all) => mean(all.toSorted((x, y) => Math.min(...x) - Math.min(...y))[0]) }),
    ],
  },
  {
    id: 'sil-b-includes-own',
    name: 'letting the point’s own cluster compete for b',
    explanation: 'b is then never more than a, and no score is above 0.',
    question: 'Which cluster must the search for b skip?',
    implementations: [silhouette({ score: (a, b) => RIGHT.score(a, Math.min(a, b)) })],
  },
  {
    id: 'sil-b-starts-at-zero',
    name: 'starting the search for b at 0',
    explanation: 'no mean is smaller, so b stays 0 and every score is −1.',
    question: 'Which starting value does every real distance beat?',
    implementations: [silhouette({ b: () => 0 })],
  },
  {
    id: 'sil-finite-sentinel',
    name: 'starting the search for b from a big number',
    explanation: 'with large units, every real distance is bigger still.',
    question: 'Which value in JavaScript is larger than every number?',
    implementations: [1e6, 1e9].map((large) =>
      silhouette({ b: (all) => Math.min(large, nearestMean(all)) }),
    ),
  },
  {
    id: 'sil-b-skips-lone',
    name: 'leaving clusters of one point out of b',
    explanation: 'a lone point scores 0 itself, but it is still a cluster that others can be near.',
    question: 'Which cluster is the only one that the search for b should skip?',
    implementations: [
      silhouette({ b: (all) => nearestMean(all.filter(({ length }) => length > 1)) }),
      silhouette({
        b: (all) => nearestMean(all.filter(({ length }) => length > 1)),
        score: (a, b) => (b === Infinity ? 1 : RIGHT.score(a, b)),
      }),
    ],
  },
  {
    id: 'sil-zero-b-as-unset',
    name: 'treating a b of 0 as no b at all',
    explanation:
      'another cluster can lie right on top of a point, and 0 is then the smallest mean.',
    question: 'What does the formula give for a = 3 and b = 0?',
    implementations: [
      silhouette({ score: (a, b) => (b === 0 ? 0 : RIGHT.score(a, b)) }),
      silhouette({ b: (all) => Math.min(...all.map((d) => mean(d) || Infinity)) }),
    ],
  },
];

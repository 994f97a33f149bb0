import { cases, describeCalls, examples } from 'kmeans-kit';
import * as solution from '../../solutions/silhouette';
import { exact } from '../shared/exact';
import {
  ALL_ALONE,
  clustered,
  GAPS,
  LONE_POINTS,
  MANY_CLUSTERS,
  TWINS,
  TWO_CLUSTERS,
  ZERO_DISTANCES,
  type Clustered,
} from './inputs';

const student = describeCalls(solution);

export const score = exact(solution.silhouetteScore, ({ points, labels }: Clustered) =>
  student.silhouetteScore(points, labels),
);

export const scoreChecks = [
  score.check(
    { id: 'score-mean', title: 'is the mean over all the points', points: 2 },
    cases(8, clustered(TWO_CLUSTERS)),
    cases(6, clustered(MANY_CLUSTERS)),
  ),
  score.check(
    { id: 'score-any', title: 'counts the points that score 0, whatever the labels', points: 1 },
    examples(...LONE_POINTS, ...TWINS, ...ZERO_DISTANCES, ...GAPS),
    examples(ALL_ALONE),
  ),
];

import { exercise } from 'kmeans-kit';
import { kMedians, manhattanDistance, weightedCentroids } from '../../solutions/limits';
import { distanceTrials } from '../shared/distances';
import { manhattanMistakes } from './manhattan-mistakes';
import { medianChecks, medianProbes, student } from './median-checks';
import { medianMistakes } from './median-mistakes';
import { weightedChecks, weightedProbes } from './weighted-checks';
import { weightedMistakes } from './weighted-mistakes';

export default [
  exercise(manhattanDistance, {
    returns: 'number',
    ...distanceTrials(
      manhattanDistance,
      student.manhattanDistance,
      'adds the differences without their signs',
    ),
    mistakes: manhattanMistakes,
  }),
  exercise(kMedians, {
    returns: { centroids: [['number']], labels: ['number'] },
    uses: ['manhattanDistance'],
    checks: medianChecks,
    probes: medianProbes,
    mistakes: medianMistakes,
  }),
  exercise(weightedCentroids, {
    returns: [['number']],
    checks: weightedChecks,
    probes: weightedProbes,
    mistakes: weightedMistakes,
  }),
];

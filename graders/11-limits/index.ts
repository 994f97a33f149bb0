import { kMedians, manhattanDistance, weightedCentroids } from '../../solutions/limits';
import { argumentsUnchanged, task, type Grader } from '../../src/grading';
import { distanceTrials } from '../shared/distances';
import { manhattanMistakes } from './manhattan-mistakes';
import { medianChecks, medianProbes, student } from './median-checks';
import { medianMistakes } from './median-mistakes';
import { weightedChecks, weightedProbes } from './weighted-checks';
import { weightedMistakes } from './weighted-mistakes';

export const grader: Grader = [
  task({
    name: 'manhattanDistance',
    parameters: ['a', 'b'],
    returns: 'number',
    reference: manhattanDistance,
    ...distanceTrials(
      manhattanDistance,
      student.manhattanDistance,
      'adds the differences without their signs',
    ),
    rules: [argumentsUnchanged],
    mistakes: manhattanMistakes,
  }),
  task({
    name: 'kMedians',
    parameters: ['points', 'initial', 'maxIterations'],
    returns: { centroids: [['number']], labels: ['number'] },
    reference: kMedians,
    uses: ['manhattanDistance'],
    checks: medianChecks,
    rules: [argumentsUnchanged],
    probes: medianProbes,
    mistakes: medianMistakes,
  }),
  task({
    name: 'weightedCentroids',
    parameters: ['points', 'weights', 'labels', 'previous'],
    returns: [['number']],
    reference: weightedCentroids,
    checks: weightedChecks,
    rules: [argumentsUnchanged],
    probes: weightedProbes,
    mistakes: weightedMistakes,
  }),
];

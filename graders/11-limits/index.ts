import { kMedians, manhattanDistance, weightedCentroids } from '../../solutions/limits';
import { task, type Grader } from '../../src/grading';

export const grader: Grader = [
  task({
    name: 'manhattanDistance',
    parameters: ['a', 'b'],
    returns: 'number',
    reference: manhattanDistance,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'kMedians',
    parameters: ['points', 'initial', 'maxIterations'],
    returns: { centroids: [['number']], labels: ['number'] },
    reference: kMedians,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'weightedCentroids',
    parameters: ['points', 'weights', 'labels', 'previous'],
    returns: [['number']],
    reference: weightedCentroids,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
];

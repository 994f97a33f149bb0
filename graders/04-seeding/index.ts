import { kMeans, kMeansPlusPlus, pickWeighted, randomCentroids } from '../../solutions/seeding';
import { task, type Grader } from '../../src/grading';

export const grader: Grader = [
  task({
    name: 'randomCentroids',
    parameters: ['points', 'k', 'random'],
    returns: [['number']],
    reference: randomCentroids,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'pickWeighted',
    parameters: ['weights', 'random'],
    returns: 'number',
    reference: pickWeighted,
    steppingStone: true,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'kMeansPlusPlus',
    parameters: ['points', 'k', 'random'],
    returns: [['number']],
    reference: kMeansPlusPlus,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'kMeans',
    parameters: ['points', 'k', 'random', 'restarts'],
    returns: { centroids: [['number']], labels: ['number'], inertia: 'number' },
    reference: kMeans,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
];

import { kMeans, kMeansPlusPlus, pickWeighted, randomCentroids } from '../../solutions/seeding';
import { argumentsUnchanged, chanceFromRandom, task, type Grader } from '../../src/grading';
import { plusPlusChecks } from './plus-plus-checks';
import { randomChecks } from './random-checks';
import { restartChecks } from './restart-checks';
import { weightedChecks } from './weighted-checks';

export const grader: Grader = [
  task({
    name: 'randomCentroids',
    parameters: ['points', 'k', 'random'],
    returns: [['number']],
    reference: randomCentroids,
    checks: randomChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'pickWeighted',
    parameters: ['weights', 'random'],
    returns: 'number',
    reference: pickWeighted,
    steppingStone: true,
    checks: weightedChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'kMeansPlusPlus',
    parameters: ['points', 'k', 'random'],
    returns: [['number']],
    reference: kMeansPlusPlus,
    uses: ['pickWeighted'],
    checks: plusPlusChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'kMeans',
    parameters: ['points', 'k', 'random', 'restarts'],
    returns: { centroids: [['number']], labels: ['number'], inertia: 'number' },
    reference: kMeans,
    uses: ['kMeansPlusPlus'],
    checks: restartChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: [],
    mistakes: [],
  }),
];

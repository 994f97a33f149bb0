import { kMeans, kMeansPlusPlus, pickWeighted, randomCentroids } from '../../solutions/seeding';
import { argumentsUnchanged, chanceFromRandom, task, type Grader } from '../../src/grading';
import { plusPlusChecks } from './plus-plus-checks';
import { plusPlusMistakes } from './plus-plus-mistakes';
import { plusPlusProbes } from './plus-plus-probes';
import { randomChecks } from './random-checks';
import { randomMistakes } from './random-mistakes';
import { randomProbes } from './random-probes';
import { restartChecks } from './restart-checks';
import { restartMistakes } from './restart-mistakes';
import { restartProbes } from './restart-probes';
import { weightedChecks } from './weighted-checks';
import { weightedMistakes, weightedProbes } from './weighted-mistakes';

export const grader: Grader = [
  task({
    name: 'randomCentroids',
    parameters: ['points', 'k', 'random'],
    returns: [['number']],
    reference: randomCentroids,
    checks: randomChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: randomProbes,
    mistakes: randomMistakes,
  }),
  task({
    name: 'pickWeighted',
    parameters: ['weights', 'random'],
    returns: 'number',
    reference: pickWeighted,
    steppingStone: true,
    checks: weightedChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: weightedProbes,
    mistakes: weightedMistakes,
  }),
  task({
    name: 'kMeansPlusPlus',
    parameters: ['points', 'k', 'random'],
    returns: [['number']],
    reference: kMeansPlusPlus,
    uses: ['pickWeighted'],
    checks: plusPlusChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: plusPlusProbes,
    mistakes: plusPlusMistakes,
  }),
  task({
    name: 'kMeans',
    parameters: ['points', 'k', 'random', 'restarts'],
    returns: { centroids: [['number']], labels: ['number'], inertia: 'number' },
    reference: kMeans,
    uses: ['kMeansPlusPlus'],
    checks: restartChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: restartProbes,
    mistakes: restartMistakes,
  }),
];

import { argumentsUnchanged, chanceFromRandom, exercise } from 'kmeans-kit';
import { kMeans, kMeansPlusPlus, pickWeighted, randomCentroids } from '../../solutions/seeding';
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

export default [
  exercise(randomCentroids, {
    returns: [['number']],
    checks: randomChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: randomProbes,
    mistakes: randomMistakes,
  }),
  exercise(pickWeighted, {
    returns: 'number',
    steppingStone: true,
    checks: weightedChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: weightedProbes,
    mistakes: weightedMistakes,
  }),
  exercise(kMeansPlusPlus, {
    returns: [['number']],
    uses: ['pickWeighted'],
    checks: plusPlusChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: plusPlusProbes,
    mistakes: plusPlusMistakes,
  }),
  exercise(kMeans, {
    returns: { centroids: [['number']], labels: ['number'], inertia: 'number' },
    uses: ['kMeansPlusPlus'],
    checks: restartChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: restartProbes,
    mistakes: restartMistakes,
  }),
];

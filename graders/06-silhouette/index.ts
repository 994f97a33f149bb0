import { bestKBySilhouette, silhouetteSamples, silhouetteScore } from '../../solutions/silhouette';
import { argumentsUnchanged, chanceFromRandom, task, type Grader } from '../../src/grading';
import { bestKChecks } from './best-k-checks';
import { samplesChecks, scoreChecks } from './score-checks';

export const grader: Grader = [
  task({
    name: 'silhouetteSamples',
    parameters: ['points', 'labels'],
    returns: ['number'],
    reference: silhouetteSamples,
    checks: samplesChecks,
    rules: [argumentsUnchanged],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'silhouetteScore',
    parameters: ['points', 'labels'],
    returns: 'number',
    reference: silhouetteScore,
    uses: ['silhouetteSamples'],
    checks: scoreChecks,
    rules: [argumentsUnchanged],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'bestKBySilhouette',
    parameters: ['points', 'maxK', 'random'],
    returns: 'number',
    reference: bestKBySilhouette,
    uses: ['silhouetteSamples', 'silhouetteScore'],
    checks: bestKChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: [],
    mistakes: [],
  }),
];

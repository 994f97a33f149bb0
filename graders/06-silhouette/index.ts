import { bestKBySilhouette, silhouetteSamples, silhouetteScore } from '../../solutions/silhouette';
import { argumentsUnchanged, chanceFromRandom, task, type Grader } from '../../src/grading';
import { bestKChecks } from './best-k-checks';
import { bestKMistakes, bestKProbes } from './best-k-mistakes';
import { samplesChecks } from './samples-checks';
import { samplesMistakes } from './samples-mistakes';
import { samplesProbes } from './samples-probes';
import { scoreChecks } from './score-checks';
import { scoreMistakes, scoreProbes } from './score-mistakes';

export const grader: Grader = [
  task({
    name: 'silhouetteSamples',
    parameters: ['points', 'labels'],
    returns: ['number'],
    reference: silhouetteSamples,
    checks: samplesChecks,
    rules: [argumentsUnchanged],
    probes: samplesProbes,
    mistakes: samplesMistakes,
  }),
  task({
    name: 'silhouetteScore',
    parameters: ['points', 'labels'],
    returns: 'number',
    reference: silhouetteScore,
    uses: ['silhouetteSamples'],
    checks: scoreChecks,
    rules: [argumentsUnchanged],
    probes: scoreProbes,
    mistakes: scoreMistakes,
  }),
  task({
    name: 'bestKBySilhouette',
    parameters: ['points', 'maxK', 'random'],
    returns: 'number',
    reference: bestKBySilhouette,
    uses: ['silhouetteSamples', 'silhouetteScore'],
    checks: bestKChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: bestKProbes,
    mistakes: bestKMistakes,
  }),
];

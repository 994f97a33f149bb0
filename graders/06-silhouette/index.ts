import { argumentsUnchanged, chanceFromRandom, exercise } from 'kmeans-kit';
import { bestKBySilhouette, silhouetteSamples, silhouetteScore } from '../../solutions/silhouette';
import { bestKChecks } from './best-k-checks';
import { bestKMistakes, bestKProbes } from './best-k-mistakes';
import { samplesChecks } from './samples-checks';
import { samplesMistakes } from './samples-mistakes';
import { samplesProbes } from './samples-probes';
import { scoreChecks } from './score-checks';
import { scoreMistakes, scoreProbes } from './score-mistakes';

export default [
  exercise(silhouetteSamples, {
    returns: ['number'],
    checks: samplesChecks,
    probes: samplesProbes,
    mistakes: samplesMistakes,
  }),
  exercise(silhouetteScore, {
    returns: 'number',
    uses: ['silhouetteSamples'],
    checks: scoreChecks,
    probes: scoreProbes,
    mistakes: scoreMistakes,
  }),
  exercise(bestKBySilhouette, {
    returns: 'number',
    uses: ['silhouetteSamples', 'silhouetteScore'],
    checks: bestKChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: bestKProbes,
    mistakes: bestKMistakes,
  }),
];

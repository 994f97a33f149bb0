import { bestKBySilhouette, silhouetteSamples, silhouetteScore } from '../../solutions/silhouette';
import { task, type Grader } from '../../src/grading';

export const grader: Grader = [
  task({
    name: 'silhouetteSamples',
    parameters: ['points', 'labels'],
    returns: ['number'],
    reference: silhouetteSamples,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'silhouetteScore',
    parameters: ['points', 'labels'],
    returns: 'number',
    reference: silhouetteScore,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'bestKBySilhouette',
    parameters: ['points', 'maxK', 'random'],
    returns: 'number',
    reference: bestKBySilhouette,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
];

import { assign, lloyd, squaredDistance, updateCentroids } from '../../solutions/lloyd';
import { argumentsUnchanged, task, type Grader } from '../../src/grading';
import { assignMistakes, assignProbes } from './assign-mistakes';
import { distanceMistakes, distanceProbes } from './distance-mistakes';
import { loopChecks } from './loop-checks';
import { loopMistakes, loopProbes } from './loop-mistakes';
import { assignChecks, distanceChecks, updateChecks } from './step-checks';
import { updateMistakes, updateProbes } from './update-mistakes';

export const grader: Grader = [
  task({
    name: 'squaredDistance',
    parameters: ['a', 'b'],
    returns: 'number',
    reference: squaredDistance,
    checks: distanceChecks,
    rules: [argumentsUnchanged],
    probes: distanceProbes,
    mistakes: distanceMistakes,
  }),
  task({
    name: 'assign',
    parameters: ['points', 'centroids'],
    returns: ['number'],
    reference: assign,
    uses: ['squaredDistance'],
    checks: assignChecks,
    rules: [argumentsUnchanged],
    probes: assignProbes,
    mistakes: assignMistakes,
  }),
  task({
    name: 'updateCentroids',
    parameters: ['points', 'labels', 'previous'],
    returns: [['number']],
    reference: updateCentroids,
    checks: updateChecks,
    rules: [argumentsUnchanged],
    probes: updateProbes,
    mistakes: updateMistakes,
  }),
  task({
    name: 'lloyd',
    parameters: ['points', 'initial', 'maxIterations'],
    returns: {
      centroids: [['number']],
      labels: ['number'],
      converged: 'boolean',
      history: [[['number']]],
    },
    reference: lloyd,
    uses: ['squaredDistance', 'assign', 'updateCentroids'],
    checks: loopChecks,
    rules: [argumentsUnchanged],
    probes: loopProbes,
    mistakes: loopMistakes,
  }),
];

import { assign, lloyd, squaredDistance, updateCentroids } from '../../solutions/lloyd';
import { argumentsUnchanged, task, type Grader } from '../../src/grading';
import { distanceTrials } from '../shared/distances';
import { assignMistakes } from './assign-mistakes';
import { assignProbes } from './assign-probes';
import { distanceMistakes } from './distance-mistakes';
import { lloydChecks, student } from './loop-checks';
import { lloydMistakes, lloydProbes } from './loop-mistakes';
import { assignChecks, updateChecks } from './step-checks';
import { updateMistakes, updateProbes } from './update-mistakes';

export const grader: Grader = [
  task({
    name: 'squaredDistance',
    parameters: ['a', 'b'],
    returns: 'number',
    reference: squaredDistance,
    ...distanceTrials(squaredDistance, student.squaredDistance, 'adds the squared differences'),
    rules: [argumentsUnchanged],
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
    checks: lloydChecks,
    rules: [argumentsUnchanged],
    probes: lloydProbes,
    mistakes: lloydMistakes,
  }),
];

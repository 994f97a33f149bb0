import { exercise } from 'kmeans-kit';
import { assign, lloyd, squaredDistance, updateCentroids } from '../../solutions/lloyd';
import { distanceTrials } from '../shared/distances';
import { assignMistakes } from './assign-mistakes';
import { assignProbes } from './assign-probes';
import { distanceMistakes } from './distance-mistakes';
import { lloydChecks, student } from './loop-checks';
import { lloydMistakes, lloydProbes } from './loop-mistakes';
import { assignChecks, updateChecks } from './step-checks';
import { updateMistakes, updateProbes } from './update-mistakes';

export default [
  exercise(squaredDistance, {
    returns: 'number',
    ...distanceTrials(squaredDistance, student.squaredDistance, 'adds the squared differences'),
    mistakes: distanceMistakes,
  }),
  exercise(assign, {
    returns: ['number'],
    uses: ['squaredDistance'],
    checks: assignChecks,
    probes: assignProbes,
    mistakes: assignMistakes,
  }),
  exercise(updateCentroids, {
    returns: [['number']],
    checks: updateChecks,
    probes: updateProbes,
    mistakes: updateMistakes,
  }),
  exercise(lloyd, {
    returns: {
      centroids: [['number']],
      labels: ['number'],
      converged: 'boolean',
      history: [[['number']]],
    },
    uses: ['squaredDistance', 'assign', 'updateCentroids'],
    checks: lloydChecks,
    probes: lloydProbes,
    mistakes: lloydMistakes,
  }),
];

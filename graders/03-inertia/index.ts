import { clusterInertias, inertia, varianceExplained } from '../../solutions/inertia';
import { argumentsUnchanged, task, type Grader } from '../../src/grading';
import {
  clusterChecks,
  explainedChecks,
  explained,
  perCluster,
  probesOf,
  total,
  totalChecks,
} from './checks';
import { clusterMistakes } from './cluster-mistakes';
import { explainedMistakes } from './explained-mistakes';
import { totalMistakes } from './total-mistakes';

const parameters = ['points', 'labels', 'centroids'];

export const grader: Grader = [
  task({
    name: 'clusterInertias',
    parameters,
    returns: ['number'],
    reference: clusterInertias,
    checks: clusterChecks,
    rules: [argumentsUnchanged],
    probes: probesOf(perCluster),
    mistakes: clusterMistakes,
  }),
  task({
    name: 'inertia',
    parameters,
    returns: 'number',
    reference: inertia,
    uses: ['clusterInertias'],
    checks: totalChecks,
    rules: [argumentsUnchanged],
    probes: probesOf(total),
    mistakes: totalMistakes,
  }),
  task({
    name: 'varianceExplained',
    parameters,
    returns: 'number',
    reference: varianceExplained,
    uses: ['clusterInertias', 'inertia'],
    checks: explainedChecks,
    rules: [argumentsUnchanged],
    probes: probesOf(explained),
    mistakes: explainedMistakes,
  }),
];

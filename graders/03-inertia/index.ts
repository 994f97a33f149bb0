import { clusterInertias, inertia, varianceExplained } from '../../solutions/inertia';
import { task, type Grader } from '../../src/grading';

export const grader: Grader = [
  task({
    name: 'clusterInertias',
    parameters: ['points', 'labels', 'centroids'],
    returns: ['number'],
    reference: clusterInertias,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'inertia',
    parameters: ['points', 'labels', 'centroids'],
    returns: 'number',
    reference: inertia,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'varianceExplained',
    parameters: ['points', 'labels', 'centroids'],
    returns: 'number',
    reference: varianceExplained,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
];

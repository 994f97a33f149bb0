import { exercise } from 'kmeans-kit';
import { clusterInertias, inertia, varianceExplained } from '../../solutions/inertia';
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

export default [
  exercise(clusterInertias, {
    returns: ['number'],
    checks: clusterChecks,
    probes: probesOf(perCluster),
    mistakes: clusterMistakes,
  }),
  exercise(inertia, {
    returns: 'number',
    uses: ['clusterInertias'],
    checks: totalChecks,
    probes: probesOf(total),
    mistakes: totalMistakes,
  }),
  exercise(varianceExplained, {
    returns: 'number',
    uses: ['clusterInertias', 'inertia'],
    checks: explainedChecks,
    probes: probesOf(explained),
    mistakes: explainedMistakes,
  }),
];

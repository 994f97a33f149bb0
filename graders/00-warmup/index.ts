import { exercise } from 'kmeans-kit';
import { column, mean } from '../../solutions/warmup';
import { columnChecks, meanChecks } from './checks';
import { columnMistakes, columnProbes } from './column-mistakes';
import { meanMistakes, meanProbes } from './mean-mistakes';

export default [
  exercise(mean, {
    returns: 'number',
    steppingStone: true,
    checks: meanChecks,
    probes: meanProbes,
    mistakes: meanMistakes,
  }),
  exercise(column, {
    returns: ['number'],
    steppingStone: true,
    checks: columnChecks,
    probes: columnProbes,
    mistakes: columnMistakes,
  }),
];

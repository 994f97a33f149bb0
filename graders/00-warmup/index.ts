import { column, mean } from '../../solutions/warmup';
import { argumentsUnchanged, task, type Grader } from '../../src/grading';
import { columnChecks, meanChecks } from './checks';
import { columnMistakes, columnProbes } from './column-mistakes';
import { meanMistakes, meanProbes } from './mean-mistakes';

export const grader: Grader = [
  task({
    name: 'mean',
    parameters: ['values'],
    returns: 'number',
    reference: mean,
    steppingStone: true,
    checks: meanChecks,
    rules: [argumentsUnchanged],
    probes: meanProbes,
    mistakes: meanMistakes,
  }),
  task({
    name: 'column',
    parameters: ['points', 'j'],
    returns: ['number'],
    reference: column,
    steppingStone: true,
    checks: columnChecks,
    rules: [argumentsUnchanged],
    probes: columnProbes,
    mistakes: columnMistakes,
  }),
];

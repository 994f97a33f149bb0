import { column, mean } from '../../solutions/warmup';
import { task, type Grader } from '../../src/grading';

export const grader: Grader = [
  task({
    name: 'mean',
    parameters: ['values'],
    returns: 'number',
    reference: mean,
    steppingStone: true,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'column',
    parameters: ['points', 'j'],
    returns: ['number'],
    reference: column,
    steppingStone: true,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
];

import { nameClusters, predictHeldOut, splitRows } from '../../solutions/cancer';
import { task, type Grader } from '../../src/grading';

export const grader: Grader = [
  task({
    name: 'splitRows',
    parameters: ['count', 'testCount', 'random'],
    returns: { train: ['number'], test: ['number'] },
    reference: splitRows,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'nameClusters',
    parameters: ['labels', 'truth', 'k'],
    returns: ['number'],
    reference: nameClusters,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'predictHeldOut',
    parameters: ['train', 'truth', 'test', 'k', 'random'],
    returns: ['number'],
    reference: predictHeldOut,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
];

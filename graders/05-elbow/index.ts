import { findElbow, inertiaCurve } from '../../solutions/elbow';
import { task, type Grader } from '../../src/grading';

export const grader: Grader = [
  task({
    name: 'inertiaCurve',
    parameters: ['points', 'maxK', 'random'],
    returns: ['number'],
    reference: inertiaCurve,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'findElbow',
    parameters: ['curve'],
    returns: 'number',
    reference: findElbow,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
];

import { findElbow, inertiaCurve } from '../../solutions/elbow';
import { argumentsUnchanged, chanceFromRandom, task, type Grader } from '../../src/grading';
import { curveChecks } from './curve-checks';
import { curveMistakes, curveProbes } from './curve-mistakes';
import { elbowChecks } from './elbow-checks';
import { elbowMistakes } from './elbow-mistakes';
import { elbowProbes } from './elbow-probes';

export const grader: Grader = [
  task({
    name: 'inertiaCurve',
    parameters: ['points', 'maxK', 'random'],
    returns: ['number'],
    reference: inertiaCurve,
    checks: curveChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: curveProbes,
    mistakes: curveMistakes,
  }),
  task({
    name: 'findElbow',
    parameters: ['curve'],
    returns: 'number',
    reference: findElbow,
    checks: elbowChecks,
    rules: [argumentsUnchanged],
    probes: elbowProbes,
    mistakes: elbowMistakes,
  }),
];

import { argumentsUnchanged, chanceFromRandom, exercise } from 'kmeans-kit';
import { findElbow, inertiaCurve } from '../../solutions/elbow';
import { curveChecks } from './curve-checks';
import { curveMistakes, curveProbes } from './curve-mistakes';
import { elbowChecks } from './elbow-checks';
import { elbowMistakes } from './elbow-mistakes';
import { elbowProbes } from './elbow-probes';

export default [
  exercise(inertiaCurve, {
    returns: ['number'],
    checks: curveChecks,
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: curveProbes,
    mistakes: curveMistakes,
  }),
  exercise(findElbow, {
    returns: 'number',
    checks: elbowChecks,
    probes: elbowProbes,
    mistakes: elbowMistakes,
  }),
];

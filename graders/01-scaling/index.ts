import { fitMinMax, fitStandard, inverseTransform, transform } from '../../solutions/scaling';
import { task, type Grader } from '../../src/grading';

export const grader: Grader = [
  task({
    name: 'fitMinMax',
    parameters: ['points'],
    returns: { offset: ['number'], scale: ['number'] },
    reference: fitMinMax,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'fitStandard',
    parameters: ['points'],
    returns: { offset: ['number'], scale: ['number'] },
    reference: fitStandard,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'transform',
    parameters: ['points', 'scaler'],
    returns: [['number']],
    reference: transform,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'inverseTransform',
    parameters: ['points', 'scaler'],
    returns: [['number']],
    reference: inverseTransform,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
];

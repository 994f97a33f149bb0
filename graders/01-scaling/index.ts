import { fitMinMax, fitStandard, inverseTransform, transform } from '../../solutions/scaling';
import { argumentsUnchanged, task, type Grader } from '../../src/grading';
import { inverseChecks, minMaxChecks, standardChecks, transformChecks } from './checks';
import { fitProbes } from './fit-mistakes';
import { inverseMistakes, inverseProbes } from './inverse-mistakes';
import { minMaxMistakes } from './min-max-mistakes';
import { standardMistakes } from './standard-mistakes';
import { transformMistakes, transformProbes } from './transform-mistakes';

export const grader: Grader = [
  task({
    name: 'fitMinMax',
    parameters: ['points'],
    returns: { offset: ['number'], scale: ['number'] },
    reference: fitMinMax,
    checks: minMaxChecks,
    rules: [argumentsUnchanged],
    probes: fitProbes('fitMinMax'),
    mistakes: minMaxMistakes,
  }),
  task({
    name: 'fitStandard',
    parameters: ['points'],
    returns: { offset: ['number'], scale: ['number'] },
    reference: fitStandard,
    checks: standardChecks,
    rules: [argumentsUnchanged],
    probes: fitProbes('fitStandard'),
    mistakes: standardMistakes,
  }),
  task({
    name: 'transform',
    parameters: ['points', 'scaler'],
    returns: [['number']],
    reference: transform,
    checks: transformChecks,
    rules: [argumentsUnchanged],
    probes: transformProbes,
    mistakes: transformMistakes,
  }),
  task({
    name: 'inverseTransform',
    parameters: ['points', 'scaler'],
    returns: [['number']],
    reference: inverseTransform,
    checks: inverseChecks,
    rules: [argumentsUnchanged],
    probes: inverseProbes,
    mistakes: inverseMistakes,
  }),
];

import { exercise } from 'kmeans-kit';
import { fitMinMax, fitStandard, inverseTransform, transform } from '../../solutions/scaling';
import { inverseChecks, minMaxChecks, standardChecks, transformChecks } from './checks';
import { fitProbes } from './fit-mistakes';
import { inverseMistakes, inverseProbes } from './inverse-mistakes';
import { minMaxMistakes } from './min-max-mistakes';
import { standardMistakes } from './standard-mistakes';
import { transformMistakes, transformProbes } from './transform-mistakes';

export default [
  exercise(fitMinMax, {
    returns: { offset: ['number'], scale: ['number'] },
    checks: minMaxChecks,
    probes: fitProbes('fitMinMax'),
    mistakes: minMaxMistakes,
  }),
  exercise(fitStandard, {
    returns: { offset: ['number'], scale: ['number'] },
    checks: standardChecks,
    probes: fitProbes('fitStandard'),
    mistakes: standardMistakes,
  }),
  exercise(transform, {
    returns: [['number']],
    checks: transformChecks,
    probes: transformProbes,
    mistakes: transformMistakes,
  }),
  exercise(inverseTransform, {
    returns: [['number']],
    checks: inverseChecks,
    probes: inverseProbes,
    mistakes: inverseMistakes,
  }),
];

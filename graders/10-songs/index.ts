import {
  compareScalings,
  encodeLabels,
  inlierRows,
  quartiles,
  varianceShares,
} from '../../solutions/songs';
import { argumentsUnchanged, task, type Grader } from '../../src/grading';
import { projectRules } from '../shared/project-rules';
import { compareChecks } from './compare-checks';
import { compareMistakes, compareProbes } from './compare-mistakes';
import { encodeChecks, encodeProbes } from './encode-checks';
import { encodeMistakes } from './encode-mistakes';
import { inlierChecks, inlierProbes } from './inlier-checks';
import { inlierMistakes } from './inlier-mistakes';
import { quartileChecks, quartileProbes } from './quartile-checks';
import { quartileMistakes } from './quartile-mistakes';
import { shareChecks, shareProbes } from './share-checks';
import { shareMistakes } from './share-mistakes';

export const grader: Grader = [
  task({
    name: 'encodeLabels',
    parameters: ['values'],
    returns: { classes: ['string'], codes: ['number'] },
    reference: encodeLabels,
    checks: encodeChecks,
    rules: [argumentsUnchanged],
    probes: encodeProbes,
    mistakes: encodeMistakes,
  }),
  task({
    name: 'quartiles',
    parameters: ['values'],
    returns: { q1: 'number', median: 'number', q3: 'number' },
    reference: quartiles,
    checks: quartileChecks,
    rules: [argumentsUnchanged],
    probes: quartileProbes,
    mistakes: quartileMistakes,
  }),
  task({
    name: 'inlierRows',
    parameters: ['points'],
    returns: ['number'],
    reference: inlierRows,
    uses: ['quartiles'],
    checks: inlierChecks,
    rules: [argumentsUnchanged],
    probes: inlierProbes,
    mistakes: inlierMistakes,
  }),
  task({
    name: 'varianceShares',
    parameters: ['points'],
    returns: ['number'],
    reference: varianceShares,
    checks: shareChecks,
    rules: [argumentsUnchanged],
    probes: shareProbes,
    mistakes: shareMistakes,
  }),
  task({
    name: 'compareScalings',
    parameters: ['songs', 'random'],
    returns: {
      raw: { labels: ['number'], silhouette: 'number', accuracy: 'number' },
      scaled: { labels: ['number'], silhouette: 'number', accuracy: 'number' },
    },
    reference: compareScalings,
    uses: ['encodeLabels'],
    checks: compareChecks,
    rules: projectRules(),
    probes: compareProbes,
    mistakes: compareMistakes,
  }),
];

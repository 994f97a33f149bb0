import {
  compareScalings,
  encodeLabels,
  inlierRows,
  quartiles,
  varianceShares,
} from '../../solutions/songs';
import { argumentsUnchanged, chanceFromRandom, task, type Grader } from '../../src/grading';
import { compareChecks } from './compare-checks';
import { compareMistakes, compareProbes } from './compare-mistakes';

export const grader: Grader = [
  task({
    name: 'encodeLabels',
    parameters: ['values'],
    returns: { classes: ['string'], codes: ['number'] },
    reference: encodeLabels,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'quartiles',
    parameters: ['values'],
    returns: { q1: 'number', median: 'number', q3: 'number' },
    reference: quartiles,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'inlierRows',
    parameters: ['points'],
    returns: ['number'],
    reference: inlierRows,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
  }),
  task({
    name: 'varianceShares',
    parameters: ['points'],
    returns: ['number'],
    reference: varianceShares,
    checks: [],
    rules: [],
    probes: [],
    mistakes: [],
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
    rules: [argumentsUnchanged, chanceFromRandom],
    probes: compareProbes,
    mistakes: compareMistakes,
  }),
];

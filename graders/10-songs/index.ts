import { exercise } from 'kmeans-kit';
import {
  compareScalings,
  encodeLabels,
  inlierRows,
  quartiles,
  varianceShares,
} from '../../solutions/songs';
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

export default [
  exercise(encodeLabels, {
    returns: { classes: ['string'], codes: ['number'] },
    checks: encodeChecks,
    probes: encodeProbes,
    mistakes: encodeMistakes,
  }),
  exercise(quartiles, {
    returns: { q1: 'number', median: 'number', q3: 'number' },
    checks: quartileChecks,
    probes: quartileProbes,
    mistakes: quartileMistakes,
  }),
  exercise(inlierRows, {
    returns: ['number'],
    uses: ['quartiles'],
    checks: inlierChecks,
    probes: inlierProbes,
    mistakes: inlierMistakes,
  }),
  exercise(varianceShares, {
    returns: ['number'],
    checks: shareChecks,
    probes: shareProbes,
    mistakes: shareMistakes,
  }),
  exercise(compareScalings, {
    returns: {
      raw: { labels: ['number'], silhouette: 'number', accuracy: 'number' },
      scaled: { labels: ['number'], silhouette: 'number', accuracy: 'number' },
    },
    uses: ['encodeLabels'],
    checks: compareChecks,
    rules: projectRules(),
    probes: compareProbes,
    mistakes: compareMistakes,
  }),
];

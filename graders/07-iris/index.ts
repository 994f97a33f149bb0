import { exercise } from 'kmeans-kit';
import {
  adjustedRandIndex,
  clusterIris,
  confusionTable,
  matchedAccuracy,
  permutations,
} from '../../solutions/iris';
import { projectRules } from '../shared/project-rules';
import { accuracyMistakes, accuracyProbes } from './accuracy-mistakes';
import { accuracyChecks, indexChecks, permutationChecks, tableChecks } from './agreement-checks';
import { flowerChecks } from './flower-checks';
import { flowerMistakes, flowerProbes } from './flower-mistakes';
import { permutationMistakes, permutationProbes } from './permutation-mistakes';
import { indexMistakes } from './rand-mistakes';
import { indexProbes } from './rand-probes';
import { tableMistakes, tableProbes } from './table-mistakes';

export default [
  exercise(confusionTable, {
    returns: [['number']],
    steppingStone: true,
    checks: tableChecks,
    probes: tableProbes,
    mistakes: tableMistakes,
  }),
  exercise(permutations, {
    returns: [['number']],
    steppingStone: true,
    checks: permutationChecks,
    rules: [],
    probes: permutationProbes,
    mistakes: permutationMistakes,
  }),
  exercise(matchedAccuracy, {
    returns: 'number',
    uses: ['confusionTable', 'permutations'],
    checks: accuracyChecks,
    probes: accuracyProbes,
    mistakes: accuracyMistakes,
  }),
  exercise(adjustedRandIndex, {
    returns: 'number',
    uses: ['confusionTable'],
    checks: indexChecks,
    probes: indexProbes,
    mistakes: indexMistakes,
  }),
  exercise(clusterIris, {
    returns: { curve: ['number'], k: 'number', labels: ['number'], centroids: [['number']] },
    checks: flowerChecks,
    rules: projectRules(),
    probes: flowerProbes,
    mistakes: flowerMistakes,
  }),
];

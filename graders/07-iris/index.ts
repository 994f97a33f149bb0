import {
  adjustedRandIndex,
  clusterIris,
  confusionTable,
  matchedAccuracy,
  permutations,
} from '../../solutions/iris';
import { argumentsUnchanged, task, type Grader } from '../../src/grading';
import { projectRules } from '../shared/project-rules';
import { accuracyMistakes, accuracyProbes } from './accuracy-mistakes';
import { accuracyChecks, indexChecks, permutationChecks, tableChecks } from './agreement-checks';
import { flowerChecks } from './flower-checks';
import { flowerMistakes, flowerProbes } from './flower-mistakes';
import { permutationMistakes, permutationProbes } from './permutation-mistakes';
import { indexMistakes } from './rand-mistakes';
import { indexProbes } from './rand-probes';
import { tableMistakes, tableProbes } from './table-mistakes';

export const grader: Grader = [
  task({
    name: 'confusionTable',
    parameters: ['labels', 'truth'],
    returns: [['number']],
    reference: confusionTable,
    steppingStone: true,
    checks: tableChecks,
    rules: [argumentsUnchanged],
    probes: tableProbes,
    mistakes: tableMistakes,
  }),
  task({
    name: 'permutations',
    parameters: ['n'],
    returns: [['number']],
    reference: permutations,
    steppingStone: true,
    checks: permutationChecks,
    rules: [],
    probes: permutationProbes,
    mistakes: permutationMistakes,
  }),
  task({
    name: 'matchedAccuracy',
    parameters: ['labels', 'truth'],
    returns: 'number',
    reference: matchedAccuracy,
    uses: ['confusionTable', 'permutations'],
    checks: accuracyChecks,
    rules: [argumentsUnchanged],
    probes: accuracyProbes,
    mistakes: accuracyMistakes,
  }),
  task({
    name: 'adjustedRandIndex',
    parameters: ['labels', 'truth'],
    returns: 'number',
    reference: adjustedRandIndex,
    uses: ['confusionTable'],
    checks: indexChecks,
    rules: [argumentsUnchanged],
    probes: indexProbes,
    mistakes: indexMistakes,
  }),
  task({
    name: 'clusterIris',
    parameters: ['flowers', 'random'],
    returns: { curve: ['number'], k: 'number', labels: ['number'], centroids: [['number']] },
    reference: clusterIris,
    checks: flowerChecks,
    rules: projectRules(),
    probes: flowerProbes,
    mistakes: flowerMistakes,
  }),
];

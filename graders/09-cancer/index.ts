import { nameClusters, predictHeldOut, splitRows } from '../../solutions/cancer';
import { argumentsUnchanged, chanceFromRandom, task, type Grader } from '../../src/grading';
import { projectRules } from '../shared/project-rules';
import { nameChecks } from './name-checks';
import { nameMistakes, nameProbes } from './name-mistakes';
import { needsChance, predictChecks } from './predict-checks';
import { predictMistakes } from './predict-mistakes';
import { predictProbes } from './predict-probes';
import { splitChecks } from './split-checks';
import { splitMistakes } from './split-mistakes';
import { splitProbes } from './split-probes';

export const grader: Grader = [
  task({
    name: 'splitRows',
    parameters: ['count', 'testCount', 'random'],
    returns: { train: ['number'], test: ['number'] },
    reference: splitRows,
    checks: splitChecks,
    rules: [chanceFromRandom],
    probes: splitProbes,
    mistakes: splitMistakes,
  }),
  task({
    name: 'nameClusters',
    parameters: ['labels', 'truth', 'k'],
    returns: ['number'],
    reference: nameClusters,
    checks: nameChecks,
    rules: [argumentsUnchanged],
    probes: nameProbes,
    mistakes: nameMistakes,
  }),
  task({
    name: 'predictHeldOut',
    parameters: ['train', 'truth', 'test', 'k', 'random'],
    returns: ['number'],
    reference: predictHeldOut,
    uses: ['nameClusters'],
    checks: predictChecks,
    rules: projectRules(needsChance),
    probes: predictProbes,
    mistakes: predictMistakes,
  }),
];

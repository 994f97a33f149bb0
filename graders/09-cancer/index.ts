import { chanceFromRandom, exercise } from 'kmeans-kit';
import { nameClusters, predictHeldOut, splitRows } from '../../solutions/cancer';
import { projectRules } from '../shared/project-rules';
import { nameChecks } from './name-checks';
import { nameMistakes, nameProbes } from './name-mistakes';
import { needsChance, predictChecks } from './predict-checks';
import { predictMistakes } from './predict-mistakes';
import { predictProbes } from './predict-probes';
import { splitChecks } from './split-checks';
import { splitMistakes } from './split-mistakes';
import { splitProbes } from './split-probes';

export default [
  exercise(splitRows, {
    returns: { train: ['number'], test: ['number'] },
    checks: splitChecks,
    rules: [chanceFromRandom],
    probes: splitProbes,
    mistakes: splitMistakes,
  }),
  exercise(nameClusters, {
    returns: ['number'],
    checks: nameChecks,
    probes: nameProbes,
    mistakes: nameMistakes,
  }),
  exercise(predictHeldOut, {
    returns: ['number'],
    uses: ['nameClusters'],
    checks: predictChecks,
    rules: projectRules(needsChance),
    probes: predictProbes,
    mistakes: predictMistakes,
  }),
];

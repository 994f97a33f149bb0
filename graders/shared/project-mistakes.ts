import type { Diagnosis } from 'kmeans-kit';
import type { Scaling } from './fits';

export const NOT_SCALED: Diagnosis = {
  id: 'project-not-scaled',
  name: 'clustering numbers that were never scaled',
  explanation: 'the column with the largest units then decides nearly alone.',
  question: '`transform` returns new points. Are those the ones that you pass on?',
};

export function wrongScaler(scaling: Scaling): Diagnosis {
  const [used, wanted] = scaling === 'minMax' ? ['standard', 'min-max'] : ['min-max', 'standard'];
  return {
    id: 'project-wrong-scaler',
    name: `${used} scaling in place of ${wanted}`,
    explanation: 'the two weigh the columns differently, so they can give different clusters.',
    question: 'Which scaler does the doc comment ask for, and which do you fit?',
  };
}

export const FEW_RESTARTS: Diagnosis = {
  id: 'project-few-restarts',
  name: 'too few restarts',
  explanation: 'the result is right after a lucky start, and stuck in worse clusters otherwise.',
  question: 'Does `kMeans` do your clustering, with its restarts left at the default?',
};

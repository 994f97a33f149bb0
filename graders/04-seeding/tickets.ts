import type { Diagnosis } from 'kmeans-kit';
import type { pickWeighted } from '../../solutions/seeding';
import { fairIndex } from '../shared/chance';
import { sum } from '../shared/lists';

export const ROUNDED_CHANCES: Omit<Diagnosis, 'id'> = {
  name: 'rounding the chances',
  explanation:
    'with whole tickets or percentages, or a least weight, many light entries together get far too much chance, or none.',
  question: 'What chance does your draw give a weight that is a millionth of the total?',
};

/** Draws from a hat of about 100 or 1000 tickets, with each share rounded up or to the nearest. */
export const byTickets: (typeof pickWeighted)[] = [100, 1000].flatMap((all) =>
  [Math.ceil, Math.round].map((round): typeof pickWeighted => (weights, random) => {
    const total = sum(weights);
    const hat = weights.flatMap((weight, i) =>
      Array<number>(round((all * weight) / total)).fill(i),
    );
    return hat[fairIndex(random, hat.length)];
  }),
);

import { describeCalls, type Figure } from 'kmeans-kit';
import { shift } from '../../solutions/caesar.ts';
import * as solution from '../../solutions/cracking.ts';

const student = describeCalls(solution);
const secret = shift('meet me here between the seven green trees', 7);

export const figures: Figure[] = [
  {
    id: 'letters',
    title: 'One letter stands out',
    async draw(ask) {
      const values = await ask(student.letterCounts(secret));
      return [
        {
          kind: 'bars',
          title: 'The letters of a secret',
          x: 'letter',
          y: 'count',
          categories: [...'abcdefghijklmnopqrstuvwxyz'],
          series: [{ name: 'count', values }],
        },
      ];
    },
  },
];

import { exercise, fc } from 'kmeans-kit';
import { shift } from '../solutions/caesar.ts';

export default exercise(shift, {
  points: 3,
  inputs: [fc.stringMatching(/^[a-z !]{0,12}$/), fc.integer({ min: -25, max: 25 })],
  examples: [['z', 1]],
  mistakes: [
    { name: 'shifting the wrong way', edit: ['+ key', '- key'] },
    {
      name: 'running off the end of the alphabet',
      explanation: 'after z comes a again.',
      question: 'Which operator turns 26 into 0, and 27 into 1?',
      edit: ['place % 26', 'place'],
    },
  ],
});

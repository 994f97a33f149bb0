import { exercise, fc } from 'kmeans-kit';
import { shift } from '../solutions/caesar.ts';

export default exercise(shift, {
  title: 'works for keys far beyond 26',
  points: 1,
  inputs: [fc.stringMatching(/^[a-z]{1,12}$/), fc.integer({ min: -500, max: 500 })],
  mistakes: [
    { name: 'wrapping only once', edit: ['place % 26', 'place > 25 ? place - 26 : place'] },
  ],
});

import { exercise, fc } from 'kmeans-kit';
import { shift } from '../solutions/caesar.ts';
import { crack, letterCounts } from '../solutions/cracking.ts';

const text = fc.stringMatching(/^[a-z][a-z ]{0,20}$/);

export default [
  exercise(letterCounts, {
    inputs: [text],
    mistakes: [{ name: 'counting one too many', edit: ['.length - 1', '.length'] }],
  }),
  exercise(crack, {
    inputs: [text],
    uses: ['letterCounts'],
    judge(result, secret) {
      const counts = letterCounts(secret);
      const most = Math.max(...counts);
      const isRight = counts.some((n, i) => n === most && shift(secret, 4 - i) === result);
      return isRight ? undefined : { message: 'No commonest letter has been shifted to e.' };
    },
  }),
];

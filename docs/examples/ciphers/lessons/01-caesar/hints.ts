import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  shift: [
    'Give the letters the numbers 0 to 25. What happens to the number of z when the key is 1?',
    '`%` wraps a number round. Try it on a negative one before you rely on it.',
  ],
};

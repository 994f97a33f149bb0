import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  median: [
    'Find the median of 9, 1 and 2 on paper. What did you do first?',
    'Sort a copy of the list. Which index is in the middle, and what if two are?',
  ],
};

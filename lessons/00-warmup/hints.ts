import type { Hints } from 'kmeans-kit';

export const hints: Hints = {
  mean: [
    'Find the mean of 1, 2 and 9 on paper. You did two things: what were they?',
    'You need a running total that starts at 0. `for (const value of values)` visits each number, and `values.length` says how many there are.',
    'Declare the total with `let`, before the loop. Inside the loop, add the current value to it. After the loop has ended, divide once and return the result.',
  ],
  column: [
    '`points` is a list of lists. If `point` is one row, what is `point[j]`?',
    'The result has one number for each point. `points[j]` is a whole row, which is not what you want.',
    'Start with an empty list. Visit each point in order, and `push` its entry at index `j`. Return the list. (`points.map` can do the visiting and pushing for you.)',
  ],
};

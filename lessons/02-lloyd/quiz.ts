import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt:
      'Each point joins its nearest centre, and then each centre moves to the middle of its points. What happens if you keep repeating that?',
    options: [
      {
        text: 'Sooner or later, nothing moves any more',
        explanation:
          'Each change makes the clusters tighter, and there are only so many ways to group the points.',
        correct: true,
      },
      {
        text: 'It is finished after one round',
        explanation:
          'Once the centres have moved, some points have a different nearest centre, so there is more to do.',
      },
      {
        text: 'The centres all drift together into the middle of the data',
        explanation: 'Each centre is pulled only by its own points, and never by the others.',
      },
    ],
  },
  review: [
    {
      prompt: 'Why does k-means square its distances?',
      options: [
        {
          text: 'Only to get rid of minus signs',
          explanation:
            'An absolute value would do that too, but its best centre is the median. The square does more.',
        },
        {
          text: 'The mean is the centre that makes the sum of squared distances smallest',
          explanation:
            'That is why both halves of the loop lower the same number, and why the loop ends.',
          correct: true,
        },
        {
          text: 'Squaring changes which centroid is nearest',
          explanation:
            'The shortest distance also has the smallest square, so `assign` gives the same labels either way.',
        },
      ],
    },
    {
      prompt: 'The loop has converged. What do you know?',
      options: [
        {
          text: 'This is the best possible clustering',
          explanation:
            'It is only one that the loop cannot improve. Another start may end somewhere much better.',
        },
        {
          text: 'The clusters are all the same size',
          explanation:
            'Nothing in the loop balances sizes. One cluster can have 1 point and another 1,000.',
        },
        {
          text: 'Another round would change nothing',
          explanation:
            'Every point is with its nearest centroid, and every centroid that has points is at their mean.',
          correct: true,
        },
      ],
    },
    {
      prompt: 'No point is nearest to centroid 1. What does `updateCentroids` do with it?',
      options: [
        {
          text: 'Leaves it where it was',
          explanation: 'It has no mean to move to, and it may win points in a later round.',
          correct: true,
        },
        {
          text: 'Removes it from the list',
          explanation:
            'Centroid 2 would slide into index 1, so labels would change their meaning, and k would shrink.',
        },
        {
          text: 'Moves it to 0, the mean of no points',
          explanation:
            'The mean of no points is 0 / 0, which is NaN. And 0 may be nowhere near the data.',
        },
      ],
    },
  ],
};

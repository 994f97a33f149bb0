import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt: 'A shop clusters its customers by income and spending. What does k-means hand back?',
    options: [
      {
        text: 'A group number for each customer, and a centre for each group',
        explanation: 'Reading the centres, and giving the groups names, is up to you.',
        correct: true,
      },
      {
        text: 'Named types of customer, such as "careful" and "carefree"',
        explanation:
          'k-means knows only numbers. People make up such names after looking at the centres.',
      },
      {
        text: 'A rule that predicts spending from income',
        explanation:
          'That is regression, a supervised job. Here both columns are inputs, and neither is an answer.',
      },
    ],
  },
  review: [
    {
      prompt: 'You will cluster the scaled points. Which points should the elbow curve come from?',
      options: [
        {
          text: 'The raw ones, as they are the real data',
          explanation:
            'Scaling changes the distances, and so the groups. The raw elbow answers a question about other points.',
        },
        {
          text: 'The same scaled ones',
          explanation:
            'k is chosen for one set of distances, so choose it and use it on the same points.',
          correct: true,
        },
        {
          text: 'Either, since scaling only changes the numbers on the axis',
          explanation:
            'That is true only if every column is divided by the same number. Scalers treat each column differently.',
        },
      ],
    },
    {
      prompt: 'After standard scaling, a centroid has an income of -1.3. What does that mean?',
      options: [
        {
          text: 'These customers are in debt',
          explanation: 'The number is not in money. It is negative because it is below the mean.',
        },
        {
          text: 'Something is wrong, as scaled values lie between 0 and 1',
          explanation:
            'That is min-max scaling. Standard scaling puts the mean at 0, with values on both sides.',
        },
        {
          text: 'Their mean income is 1.3 standard deviations below that of all customers',
          explanation: '`inverseTransform` turns that back into money.',
          correct: true,
        },
      ],
    },
    {
      prompt:
        'The labels are `[0, 1, 1, 2, 2, 2]`. You sort the segments from largest to smallest. What are the labels now?',
      options: [
        {
          text: '`[2, 1, 1, 0, 0, 0]`',
          explanation:
            'Old cluster 2 is now first and old cluster 0 is last, and each customer follows their segment.',
          correct: true,
        },
        {
          text: '`[0, 1, 1, 2, 2, 2]`',
          explanation:
            'Labels are indices. If they stay as they were, they point at the wrong segments.',
        },
        {
          text: '`[0, 0, 0, 1, 1, 2]`',
          explanation:
            'The sizes are right, but label i must still belong to customer i. The customers do not move.',
        },
      ],
    },
  ],
};

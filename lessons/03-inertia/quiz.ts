import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt:
      "You score a clustering by adding up every point's squared distance to its centroid. Which scores are better?",
    options: [
      {
        text: 'High ones, as the clusters are farther apart',
        explanation:
          'The score never measures from one cluster to another, only from points to their own centroid.',
      },
      {
        text: 'Low ones, as the points are close to their centroids',
        explanation: 'The score is a cost, and 0 means that every point sits on its centroid.',
        correct: true,
      },
      {
        text: 'Those near 1, as with a percentage',
        explanation:
          'The score has no upper limit. Its size depends on the units and on the number of points.',
      },
    ],
  },
  review: [
    {
      prompt:
        'You list every point twice, and keep the same centroids. What happens to the inertia (WCSS)?',
      options: [
        {
          text: 'It stays the same, because it is an average',
          explanation:
            'It is often called one, but it is a sum. Nothing is divided by the number of points.',
        },
        {
          text: 'It becomes four times as large, because it is squared',
          explanation:
            'The distances are squared, and they have not changed. There are just twice as many of them.',
        },
        {
          text: 'It doubles',
          explanation: 'It is a sum, and each of its terms now appears twice.',
          correct: true,
        },
      ],
    },
    {
      prompt:
        'A clustering has an inertia of 2,000,000 on raw data. Another has 0.5 on the same data, scaled. Which is better?',
      options: [
        {
          text: 'These numbers cannot tell you',
          explanation:
            'They are in different units. Compare inertias only on the same points, scaled in the same way.',
          correct: true,
        },
        {
          text: 'The second, as its inertia is far lower',
          explanation:
            'Dividing all the data by 1,000 divides the inertia by a million, and improves no cluster.',
        },
        {
          text: 'The first, as it explains more variance',
          explanation:
            'Inertia is the spread that is left unexplained, and a share needs the baseline, which you were not given.',
        },
      ],
    },
    {
      prompt: 'Can `varianceExplained` be negative?',
      options: [
        {
          text: 'No, because it is made of squares',
          explanation:
            'Both inertias are 0 or more, but their ratio can be above 1, and it is then taken from 1.',
        },
        {
          text: 'Yes, when the centroids do worse than a single one at the mean',
          explanation:
            'It takes badly placed centroids. With each centroid at the mean of its points, it cannot happen.',
          correct: true,
        },
        {
          text: 'Yes, when the data holds negative numbers',
          explanation:
            'Only squared gaps count, so it makes no difference which side of 0 the data lies on.',
        },
      ],
    },
  ],
};

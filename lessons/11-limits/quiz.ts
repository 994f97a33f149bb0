import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt:
      'Some points form a ring, and others form a larger ring around it. What does k-means do with k = 2?',
    options: [
      {
        text: 'It finds the two rings, as there is a clear gap between them',
        explanation:
          'k-means does not look for gaps. It looks for points near a centre, and both rings have the same one.',
      },
      {
        text: 'It cuts across both rings with a straight line',
        explanation: 'The border between two centroids is always straight.',
        correct: true,
      },
      {
        text: 'It finds the rings, given enough restarts',
        explanation:
          'Restarts help when a better answer was missed. No two centroids can give this answer.',
      },
    ],
  },
  review: [
    {
      prompt:
        'You switch `assign` to Manhattan distance, and still update with means. What have you got?',
      options: [
        {
          text: 'k-medians',
          explanation: 'That needs the other half too: the update must take medians.',
        },
        {
          text: 'k-means that outliers cannot upset',
          explanation: 'It is the mean that an outlier drags, and you are still using it.',
        },
        {
          text: 'A loop whose two halves work towards different goals',
          explanation:
            'The mean is best for squared Euclidean distance, so an update can now raise the Manhattan cost.',
          correct: true,
        },
      ],
    },
    {
      prompt: 'A cluster holds 1, 2 and 3. Then 100 joins it. What happens to its centre?',
      options: [
        {
          text: 'The mean jumps to 26.5, and the median moves to 2.5',
          explanation:
            'The mean feels how far away a point is. The median only feels which side it is on.',
          correct: true,
        },
        {
          text: 'The mean and the median both jump to 26.5',
          explanation: 'They agree when the values are symmetric, and one far value ends that.',
        },
        {
          text: 'The mean jumps to 26.5, and the median to 50.5',
          explanation:
            'That is halfway between the extremes. The median is halfway between the middle two values.',
        },
      ],
    },
    {
      prompt:
        "You double the number of points, and keep k and the columns. How much work is one round of Lloyd's loop now?",
      options: [
        {
          text: 'Four times as much',
          explanation:
            'That would be so if every point were compared with every other, as in the silhouette.',
        },
        {
          text: 'Twice as much',
          explanation:
            'Each point is compared with k centroids in d columns, so the work is n times k times d.',
          correct: true,
        },
        {
          text: 'The same, since only the centroids move',
          explanation:
            'The points stand still, but each one has to be measured against the centroids again.',
        },
      ],
    },
  ],
};

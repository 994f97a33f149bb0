import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt:
      'A point is about as close to the next cluster as to its own. On a scale from -1 (misplaced) to 1 (well placed), what should it score?',
    options: [
      {
        text: 'About 1, since it is close to its own cluster',
        explanation:
          'Close is not enough. It has to be closer to its own cluster than to any other.',
      },
      {
        text: 'About 0',
        explanation: 'It sits on the border, and would fit either cluster equally well.',
        correct: true,
      },
      {
        text: 'About -1, since it is unclear where it belongs',
        explanation: 'Negative scores are for points that clearly fit another cluster better.',
      },
    ],
  },
  review: [
    {
      prompt:
        "A point's mean distance is 2 to the rest of its cluster, 8 to a second cluster, and 32 to a third. What is its silhouette?",
      options: [
        {
          text: '0.9',
          explanation:
            'That takes b = 20, the average over both other clusters. Only the nearest one counts.',
        },
        {
          text: '3',
          explanation:
            'That divides by a. Dividing by the larger of a and b keeps the score between -1 and 1.',
        },
        {
          text: '0.75',
          explanation: 'a is 2 and b is 8, which gives (8 - 2) / 8.',
          correct: true,
        },
      ],
    },
    {
      prompt: 'Iris has three species, yet the silhouette is highest at k = 2. Why?',
      options: [
        {
          text: 'Two of the species touch, so they look like one group',
          explanation: 'The silhouette sees only distances. It knows nothing about species.',
          correct: true,
        },
        {
          text: 'k = 2 agrees with the species better than k = 3',
          explanation:
            'The silhouette does not measure agreement with classes. k = 3 matches the species far better.',
        },
        {
          text: 'The silhouette always falls as k grows',
          explanation:
            'That is inertia. The silhouette can peak at any k, which is what makes it useful.',
        },
      ],
    },
    {
      prompt: 'Why does a point that is alone in its cluster score 0?',
      options: [
        {
          text: 'Because its a is 0',
          explanation:
            'Putting a = 0 into the formula would give 1. With no other members, there is no a at all.',
        },
        {
          text: 'It has no a, and a score of 1 would reward tiny clusters',
          explanation: 'Otherwise, giving every point its own cluster would look perfect.',
          correct: true,
        },
        {
          text: 'Because it must be an outlier',
          explanation:
            'It may be one, but the rule does not judge that. 0 is just the neutral score.',
        },
      ],
    },
  ],
};

import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt:
      'k-means finds three tidy, well-separated clusters in songs from three genres. Are the clusters the genres?',
    options: [
      {
        text: 'Yes, since k is the number of genres',
        explanation: 'k sets how many clusters there are, but not what they are about.',
      },
      {
        text: 'Yes, tidy clusters show that it found the real classes',
        explanation: 'They show that the numbers fall into groups. Those might be hits and flops.',
      },
      {
        text: 'They might have nothing to do with genre',
        explanation:
          'k-means follows the largest differences in the columns, whatever causes them.',
        correct: true,
      },
    ],
  },
  review: [
    {
      prompt:
        'Folk, jazz and pop get the codes 0, 1 and 2. What is wrong with using that code as a column for k-means?',
      options: [
        {
          text: 'It claims that folk is twice as far from pop as from jazz',
          explanation:
            'The codes come from the alphabet, but distance treats them as amounts. Here it would also give away the class.',
          correct: true,
        },
        {
          text: 'Nothing, now that it is a number',
          explanation:
            'A code is a name written with digits. Subtracting one from another means nothing.',
        },
        {
          text: 'Nothing, as long as it is scaled first',
          explanation:
            'Scaling changes the size of the made-up distances, but they are still made up.',
        },
      ],
    },
    {
      prompt: 'Popularity holds 98% of the variance of the raw songs. What follows?',
      options: [
        {
          text: 'It is the best column for telling genres apart',
          explanation: 'Its variance is large because of its units. That says nothing about genre.',
        },
        {
          text: 'The raw clusters are little more than bands of popularity',
          explanation: 'On average it makes up 98% of the squared distance between two songs.',
          correct: true,
        },
        {
          text: 'The other columns decide the clusters, as they are more consistent',
          explanation: 'Columns with low variance have the least say in a distance.',
        },
      ],
    },
    {
      prompt:
        'The raw clusters of the generated songs have a silhouette of 0.55 and a matched accuracy of 42%. Shuffled, the same labels get 44% on average. How well do the clusters match the genres?',
      options: [
        {
          text: 'Well, since the silhouette is above 0.5',
          explanation:
            'The silhouette never looks at the genres. It only says that the clusters are tidy.',
        },
        {
          text: 'A little better than guessing, which gets one in three',
          explanation:
            'Luck gets more than one in three when the sizes are unequal. The shuffled labels show how much.',
        },
        {
          text: 'No better than chance',
          explanation:
            'Clusters of these sizes get as much by luck. Their adjusted Rand index agrees: it is about 0.',
          correct: true,
        },
      ],
    },
  ],
};

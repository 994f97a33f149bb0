import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt:
      "You run Lloyd's loop twice on the same points, from different starting centroids. Do you get the same clusters?",
    options: [
      {
        text: 'Yes, the start only changes how long it takes',
        explanation:
          'The loop only goes downhill from where it starts, and different starts can end in different valleys.',
      },
      {
        text: 'Yes, if you allow enough rounds',
        explanation: 'Once nothing moves, more rounds do nothing, however poor the clusters are.',
      },
      {
        text: 'Not always, and one result can be far worse',
        explanation: 'The loop stops at the first arrangement that it cannot improve.',
        correct: true,
      },
    ],
  },
  review: [
    {
      prompt:
        'On the real income table, scaled, how does a run from a bad start compare with the best run?',
      options: [
        {
          text: 'It can end with about 5 times the inertia',
          explanation:
            'Two centroids can share one group while the third covers two, and the loop cannot get out of that.',
          correct: true,
        },
        {
          text: 'It ends with the same inertia, since the start does not matter',
          explanation: 'Converged only means stuck. The start decides where the loop gets stuck.',
        },
        {
          text: 'It never converges',
          explanation: 'It converges as usual, which is what makes a bad result easy to miss.',
        },
      ],
    },
    {
      prompt:
        'The points are 0, 1 and 3, and k-means++ has picked 0. What is the chance that it picks 3 next?',
      options: [
        {
          text: '100%, as it is the farthest',
          explanation:
            'Far points are favoured, but not certain. Always taking the farthest would chase every outlier.',
        },
        {
          text: '75%',
          explanation: 'That weighs by plain distance, 1 against 3. The rule uses the squares.',
        },
        {
          text: '90%',
          explanation: 'The weights are 0, 1 and 9, so 3 holds 9 of the 10.',
          correct: true,
        },
        {
          text: '50%',
          explanation:
            'That is a fair pick among the remaining rows, which takes no notice of distance.',
        },
      ],
    },
    {
      prompt: '`kMeans` has made 25 runs. What does it return?',
      options: [
        {
          text: 'The last run, which builds on all the others',
          explanation: 'The runs are independent, so the last is no better than the first.',
        },
        {
          text: 'The run with the lowest inertia',
          explanation:
            'All runs have the same points and the same k, so their inertias can be compared.',
          correct: true,
        },
        {
          text: "The average of the runs' centroids",
          explanation:
            'Centroid 0 of one run need not be the same group as centroid 0 of another, so their average can land between groups.',
        },
      ],
    },
  ],
};

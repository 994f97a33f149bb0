import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt: 'You scatter points evenly over a square, and run k-means with k = 4. What do you get?',
    options: [
      {
        text: 'Four tidy clusters, with far less inertia than one cluster has',
        explanation: 'It cuts any cloud into k parts, and smaller parts always have less inertia.',
        correct: true,
      },
      {
        text: 'One cluster, and three empty ones',
        explanation:
          'Each centroid gets the points that are nearest to it, with or without a gap between them.',
      },
      {
        text: 'A loop that never settles',
        explanation: 'Each round lowers the inertia or ends the loop, whatever the data.',
      },
    ],
  },
  review: [
    {
      prompt:
        'The gaps for k = 1 to 4 are 0.02, −0.03, 0.08 and 0.05, each with an error of 0.06. What do you report?',
      options: [
        {
          text: 'Three clusters, since that gap is the highest',
          explanation:
            'Some gap is always the highest. This one leads the first by only one error.',
        },
        {
          text: 'Two clusters, since that gap is the lowest',
          explanation: 'A negative gap means looser clusters than those of noise.',
        },
        {
          text: 'No evidence of clusters',
          explanation: 'The bar is 0.08 − 0.12 = −0.04, and k = 1 already reaches it.',
          correct: true,
        },
      ],
    },
    {
      prompt: 'Two clusters have a stability of 0.98. What does that show?',
      options: [
        {
          text: 'That there are two real groups',
          explanation: 'One long even cloud is also cut in the same place every time.',
        },
        {
          text: 'That another sample would be cut in much the same place',
          explanation: 'Whether there is a gap at that place is another question.',
          correct: true,
        },
        {
          text: 'That 98% of the points are in their true class',
          explanation: 'No classes were used. It compares clusterings with each other.',
        },
      ],
    },
    {
      prompt: 'Why is a baseline drawn in the same box as the data, with as many points?',
      options: [
        {
          text: 'So that its inertia differs only by how the points are arranged',
          explanation: 'More points or a larger box would raise the inertia, clusters or not.',
          correct: true,
        },
        {
          text: 'So that it has the same clusters',
          explanation: 'It must have none: it shows what k-means makes of nothing.',
        },
        {
          text: 'So that its labels can be compared with the data’s',
          explanation: 'Its points are other points. Only the inertias are compared.',
        },
      ],
    },
  ],
};

import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt:
      'Most customers spend $10 to $100, and a few spend up to $50,000. You scale the column to a deviation of 1. What does k-means see?',
    options: [
      {
        text: 'Evenly spread values, since the column is scaled',
        explanation: 'Scaling shifts and stretches a column, and leaves its shape as it was.',
      },
      {
        text: 'Nearly everybody in one spot, and a few far away',
        explanation: 'The few large values set the scale, so $10 and $100 end up almost equal.',
        correct: true,
      },
      {
        text: 'Only the ordinary customers, since they are the most',
        explanation: 'Distances are squared, so the few far points count most.',
      },
    ],
  },
  review: [
    {
      prompt: 'You code app, phone and web as 0, 1 and 2. What have you told k-means?',
      options: [
        {
          text: 'Only that there are three channels',
          explanation: 'It cannot know that these are names. It subtracts and averages them.',
        },
        {
          text: 'That app is more like phone than like web',
          explanation:
            'The codes are 1 and 2 apart. One-hot columns put all three equally far apart.',
          correct: true,
        },
        {
          text: 'That web matters most',
          explanation: 'Only differences enter a distance, so a large code has no more weight.',
        },
      ],
    },
    {
      prompt: 'One age in ten is missing, and you fill the holes with 0. What is the danger?',
      options: [
        {
          text: 'A cluster of people who share nothing but a missing age',
          explanation: 'They all sit far from the real ages, and close to each other.',
          correct: true,
        },
        {
          text: 'There is none, since 0 adds nothing to a distance',
          explanation: 'A distance is made of differences, and 0 differs a lot from 40.',
        },
        {
          text: 'Those rows are left out of the clustering',
          explanation: 'k-means cannot tell a filled cell from a real one.',
        },
      ],
    },
    {
      prompt: 'Which numbers belong in a description of a cluster for the shop’s owner?',
      options: [
        {
          text: 'The centroid, since that is what k-means found',
          explanation: 'It is in logged and scaled units, which mean nothing to the owner.',
        },
        {
          text: 'The means of the filled columns',
          explanation: 'A long tail drags a mean, and the filled cells are only your guesses.',
        },
        {
          text: 'The medians of its rows’ known cells, as they came',
          explanation:
            'They are in dollars and years, and half of the known cells lie on either side.',
          correct: true,
        },
      ],
    },
  ],
};

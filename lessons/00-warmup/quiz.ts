import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt:
      'You have the age and income of 100 people, and nobody has sorted them into groups. Can a program find groups among them?',
    options: [
      {
        text: 'No, it must first see examples of each group',
        explanation:
          'That is true of supervised learning, which copies known answers. Clustering needs none.',
      },
      {
        text: 'Yes, by looking for people whose numbers are close together',
        explanation: 'That is clustering: it works from the distances between rows alone.',
        correct: true,
      },
      {
        text: 'Yes, and it will also say what each group means',
        explanation:
          'It only hands back numbers such as 0, 1 and 2. Working out what they mean is your job.',
      },
    ],
  },
  review: [
    {
      prompt: 'Which of these jobs is unsupervised?',
      options: [
        {
          text: 'Spotting spam, after studying mail that people marked as spam',
          explanation:
            'The marks are known answers to learn from, which makes it supervised, even if nobody watches it run.',
        },
        {
          text: 'Predicting the price of a house from past sales',
          explanation:
            'The answer is a number instead of a group, but the past prices are still known answers.',
        },
        {
          text: 'Sorting shoppers into groups that nobody has defined yet',
          explanation: 'There is no answer column to learn from, only the rows themselves.',
          correct: true,
        },
      ],
    },
    {
      prompt: '`points` is `[[1, 2], [3, 4], [5, 6]]`. What is `column(points, 1)`?',
      options: [
        {
          text: '`[2, 4, 6]`',
          explanation: 'It is the entry at index 1 of every row.',
          correct: true,
        },
        {
          text: '`[3, 4]`',
          explanation: 'That is `points[1]`, a row. A column takes one number from each row.',
        },
        {
          text: '`[1, 3, 5]`',
          explanation: 'That is column 0. Indices start at 0, so index 1 is the second entry.',
        },
      ],
    },
    {
      prompt: 'Three points have two columns each. What is their mean?',
      options: [
        {
          text: 'One number: the mean of all six values',
          explanation:
            'That would mix columns, such as years with dollars. Each column is averaged separately.',
        },
        {
          text: 'A point with two numbers: the mean of each column',
          explanation: 'It has the same shape as the points, so it can be drawn among them.',
          correct: true,
        },
        {
          text: 'Whichever of the three points lies in the middle',
          explanation: 'A mean is calculated, and usually lands where there is no point at all.',
        },
      ],
    },
  ],
};

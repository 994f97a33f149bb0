import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt:
      'You want to know how well a model will do on new patients. Which rows should you score it on?',
    options: [
      {
        text: 'The rows that it learnt from, as there are more of them',
        explanation: 'A model can do well on those just by remembering them.',
      },
      {
        text: 'Rows that played no part in building it',
        explanation: 'Only those are in the same position as a new patient.',
        correct: true,
      },
      {
        text: 'All the rows, so as to waste none',
        explanation: 'Most of that score would still come from rows that the model has seen.',
      },
    ],
  },
  review: [
    {
      prompt: 'How should the test rows be scaled?',
      options: [
        {
          text: 'With a new scaler fitted on the test rows',
          explanation:
            'The same measurement would then get different scaled values in training and in testing.',
        },
        {
          text: 'With one scaler fitted on all rows, before the split',
          explanation:
            'The test rows would help to shape the model, so they would no longer be unseen.',
        },
        {
          text: 'With the scaler fitted on the training rows',
          explanation: "The centroids are in that scaler's units, so new rows have to be too.",
          correct: true,
        },
        {
          text: 'Not at all, since they are only for testing',
          explanation:
            'Raw rows would be measured against scaled centroids, which are in other units.',
        },
      ],
    },
    {
      prompt:
        'Someone leaves the diagnosis, coded 0 or 1, among the columns, and the accuracy goes up. Is the model better?',
      options: [
        {
          text: 'No, it was handed the answer',
          explanation:
            'A new patient has no diagnosis yet, so this model could not even be run on them.',
          correct: true,
        },
        {
          text: 'Yes, more columns give it more to learn from',
          explanation: 'Only columns that you will have when you predict are of any use.',
        },
        {
          text: 'Yes, since an unsupervised method cannot cheat',
          explanation:
            'k-means uses every column that it is given, and cannot tell that one is the answer.',
        },
      ],
    },
    {
      prompt: 'What does k-means do to predict the cluster of a new row?',
      options: [
        {
          text: 'It runs again, on the new rows',
          explanation:
            'That gives new clusters with new numbers, which have nothing to do with the names that you learnt.',
        },
        {
          text: 'It finds the nearest of the centroids that it already has',
          explanation: 'Predicting is one `assign`, and nothing moves.',
          correct: true,
        },
        {
          text: 'It finds the nearest training row, and copies its class',
          explanation:
            'That is another method, nearest neighbours. k-means keeps only its centroids.',
        },
      ],
    },
  ],
};

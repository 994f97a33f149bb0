import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt:
      'You try k = 1, 2, 3 and so on, and find the best clustering for each. What does the inertia do?',
    options: [
      {
        text: 'It keeps falling',
        explanation:
          'An extra centroid can always bring some points closer, until each has its own.',
        correct: true,
      },
      {
        text: 'It falls until the right k, and then rises',
        explanation: 'That would be handy, but nothing in inertia charges for extra clusters.',
      },
      {
        text: 'It rises, since there are more clusters to add up',
        explanation: 'There is still one term for each point, and those terms get smaller.',
      },
    ],
  },
  review: [
    {
      prompt: 'Why does `findElbow` take logarithms?',
      options: [
        {
          text: 'To make the numbers small enough to work with',
          explanation:
            'Their size is no problem. Dividing them all by 1,000 would leave the elbow where it is.',
        },
        {
          text: 'So that a halving counts the same wherever it happens',
          explanation:
            'Otherwise the first fall, which is nearly always the biggest, hides the later ones.',
          correct: true,
        },
        {
          text: 'To make the curve straight',
          explanation:
            'It is the bend that we are looking for. Only a curve that falls by the same ratio at every step becomes straight.',
        },
      ],
    },
    {
      prompt: '`findElbow` says 4. What have you learnt?',
      options: [
        {
          text: 'The data has exactly four true groups',
          explanation: 'The rule always answers, even for noise with no groups at all.',
        },
        {
          text: 'k = 4 has the lowest inertia',
          explanation:
            'Larger values of k have lower ones. The elbow is where the gains become small.',
        },
        {
          text: 'k = 4 is worth a look',
          explanation:
            'It is a suggestion. Check that the bend is sharp, and that the clusters make sense.',
          correct: true,
        },
      ],
    },
    {
      prompt: 'Your curve goes up a little from k = 8 to k = 9. What is the likely cause?',
      options: [
        {
          text: 'None of the runs at k = 9 found its best clustering',
          explanation:
            'Restarts make a good result likely, but not certain, and large values of k have many ways to get stuck.',
          correct: true,
        },
        {
          text: 'The data has 8 groups, so 9 fit worse',
          explanation:
            'The best 9 clusters never have more inertia than the best 8: you could always split one.',
        },
        {
          text: 'The inertia must be calculated wrongly',
          explanation: 'A correct k-means can do this, because its starts are random.',
        },
      ],
    },
  ],
};

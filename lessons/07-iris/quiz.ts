import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt:
      'The species of four flowers are `[0, 0, 1, 1]`, and k-means labels them `[1, 1, 0, 0]`. How well did it do?',
    options: [
      {
        text: 'It got every flower wrong',
        explanation:
          'That compares cluster numbers straight with class numbers. Cluster numbers are arbitrary.',
      },
      {
        text: 'No better than a coin toss',
        explanation: 'A coin would mix the species up. Here each species has a cluster to itself.',
      },
      {
        text: 'Perfectly',
        explanation: 'The groups are the same, and only their numbers are swapped.',
        correct: true,
      },
    ],
  },
  review: [
    {
      prompt:
        'Someone scores k-means by counting how often `labels[i] === truth[i]`. With another seed, the score drops from 96% to 1%. What is the likely cause?',
      options: [
        {
          text: 'The second run got stuck in a bad local optimum',
          explanation:
            'Even poor clusters would be right more often than that under their best pairing.',
        },
        {
          text: 'The same clusters came out with different numbers',
          explanation:
            'The numbers depend on the order of the starting centroids. Pair clusters with classes before you count.',
          correct: true,
        },
        {
          text: 'The model overfitted the first time',
          explanation: 'k-means never saw the classes, so it could not fit them too closely.',
        },
      ],
    },
    {
      prompt: 'What does an adjusted Rand index of 0 mean?',
      options: [
        {
          text: 'The agreement is what luck alone would give',
          explanation:
            'The index subtracts the agreement that shuffled labels would have on average.',
          correct: true,
        },
        {
          text: 'Not one point is in the right cluster',
          explanation: 'Random labels get plenty of points right, and they score about 0.',
        },
        {
          text: 'It is the worst possible score',
          explanation: 'The index goes below 0 when the agreement is worse than luck.',
        },
      ],
    },
    {
      prompt: 'Why may two clusters not share a class in `matchedAccuracy`?',
      options: [
        {
          text: 'Because there are always as many clusters as classes',
          explanation: 'You choose k, and it can be more or fewer than the number of classes.',
        },
        {
          text: 'Because sharing would lower the score',
          explanation: 'Sharing could only raise it, and that is the trouble.',
        },
        {
          text: 'Because one cluster for each point would then score 100%',
          explanation:
            "Each tiny cluster would claim its own point's class, so useless splitting would be rewarded.",
          correct: true,
        },
      ],
    },
  ],
};

import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt:
      'A picture is mostly blue sky and green hills, with one tiny red boat. k-means may keep 3 colours. What is likely to happen to the boat?',
    options: [
      {
        text: 'It stays red, since red is so unlike the rest',
        explanation:
          'Being far away helps, but a few pixels add little to the inertia, however far they move.',
      },
      {
        text: 'It loses its red, since a second blue or green helps more pixels',
        explanation:
          'Inertia is a sum over pixels. A small gain for thousands outweighs a large gain for a few.',
        correct: true,
      },
      {
        text: 'It stays red, since k-means sees that it is an object',
        explanation: 'k-means gets only the colours, and never learns where a pixel is.',
      },
    ],
  },
  review: [
    {
      prompt: 'You go from 16 colours to 32. What happens to the bits that each pixel takes?',
      options: [
        {
          text: 'They double',
          explanation: 'It is the number of colours that doubles with each bit.',
        },
        {
          text: 'They go from 4 to 5',
          explanation: 'One more bit tells twice as many colours apart.',
          correct: true,
        },
        {
          text: 'They stay at 24',
          explanation: 'Only the palette holds full colours. A pixel holds an index into it.',
        },
      ],
    },
    {
      prompt:
        'A centroid is at 10, with a count of 99. It takes in one point at 110. Where is it now?',
      options: [
        {
          text: 'At 11',
          explanation: 'It is the mean of 100 points: (99 × 10 + 110) / 100.',
          correct: true,
        },
        {
          text: 'At 60',
          explanation: 'That gives one new point as much say as the 99 earlier ones together.',
        },
        {
          text: 'At 110',
          explanation: 'That would be right with a count of 0.',
        },
      ],
    },
    {
      prompt:
        'A picture has 100 times as many pixels as another. How much more work is one step of mini-batch k-means?',
      options: [
        {
          text: '100 times as much',
          explanation: 'That is true of a round of Lloyd’s loop, and of repainting at the end.',
        },
        {
          text: '10 times as much',
          explanation: 'A sample need not grow with the number of points that it is drawn from.',
        },
        {
          text: 'No more',
          explanation: 'A step measures only its batch against the k centroids.',
          correct: true,
        },
      ],
    },
  ],
};

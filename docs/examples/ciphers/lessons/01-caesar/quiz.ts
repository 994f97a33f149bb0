import type { Quiz } from 'kmeans-kit';

export const quiz: Quiz = {
  prediction: {
    prompt: 'Does shifting twice hide a message better than shifting once?',
    options: [
      { text: 'Yes', explanation: 'Shifts by 2 and by 3 are just one shift by 5.' },
      { text: 'No', explanation: 'Two shifts add up to one.', correct: true },
    ],
  },
  review: [
    {
      prompt: 'Which key undoes a key of 3?',
      options: [
        { text: '23', explanation: '3 + 23 is once round the alphabet.', correct: true },
        { text: '26', explanation: 'That changes nothing.' },
      ],
    },
  ],
};

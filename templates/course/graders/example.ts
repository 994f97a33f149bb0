import { exercise, fc } from 'kmeans-kit';
import { median } from '../solutions/example.ts';

export default exercise(median, {
  points: 3,
  // One generator for each parameter. The student's results are compared with the solution's.
  inputs: [fc.array(fc.integer({ min: -20, max: 20 }), { minLength: 1 })],
  // An edit is a piece of the solution, and what a student might write in its place.
  mistakes: [
    { name: 'not sorting first', edit: ['values.toSorted((a, b) => a - b)', 'values'] },
    {
      name: 'sorting numbers as text',
      explanation: 'with no comparison, 10 comes before 9.',
      question: 'What can you pass to `toSorted`?',
      edit: ['toSorted((a, b) => a - b)', 'toSorted()'],
    },
  ],
});

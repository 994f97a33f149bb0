import type { Lesson } from '../lesson';
import { hints } from './hints';
import { quiz } from './quiz';

export const elbow: Lesson = {
  id: 'elbow',
  number: 5,
  title: 'The elbow',
  hints,
  quiz,
  grader: async () => (await import('../../graders/05-elbow')).grader,
  figures: async () => (await import('./figures')).figures,
};

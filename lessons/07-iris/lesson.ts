import type { Lesson } from '../lesson';
import { hints } from './hints';
import { quiz } from './quiz';

export const iris: Lesson = {
  id: 'iris',
  number: 7,
  title: 'Iris',
  hints,
  quiz,
  grader: async () => (await import('../../graders/07-iris')).grader,
  figures: async () => (await import('./figures')).figures,
};

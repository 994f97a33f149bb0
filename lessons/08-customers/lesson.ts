import type { Lesson } from '../lesson';
import { hints } from './hints';
import { quiz } from './quiz';

export const customers: Lesson = {
  id: 'customers',
  number: 8,
  title: 'Customer segments',
  hints,
  quiz,
  grader: async () => (await import('../../graders/08-customers')).grader,
  figures: async () => (await import('./figures')).figures,
};

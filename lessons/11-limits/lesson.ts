import type { Lesson } from '../lesson';
import { hints } from './hints';
import { quiz } from './quiz';

export const limits: Lesson = {
  id: 'limits',
  number: 11,
  title: 'The limits of k-means',
  hints,
  quiz,
  grader: async () => (await import('../../graders/11-limits')).grader,
  figures: async () => (await import('./figures')).figures,
};

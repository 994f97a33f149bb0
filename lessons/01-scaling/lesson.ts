import type { Lesson } from '../lesson';
import { hints } from './hints';
import { quiz } from './quiz';

export const scaling: Lesson = {
  id: 'scaling',
  number: 1,
  title: 'Scaling',
  hints,
  quiz,
  grader: async () => (await import('../../graders/01-scaling')).grader,
  figures: async () => (await import('./figures')).figures,
};

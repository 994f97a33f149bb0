import type { Lesson } from '../lesson';
import { hints } from './hints';
import { quiz } from './quiz';

export const inertia: Lesson = {
  id: 'inertia',
  number: 3,
  title: 'Inertia',
  hints,
  quiz,
  grader: async () => (await import('../../graders/03-inertia')).grader,
  figures: async () => (await import('./figures')).figures,
};

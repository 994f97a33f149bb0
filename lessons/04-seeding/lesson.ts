import type { Lesson } from '../lesson';
import { hints } from './hints';
import { quiz } from './quiz';

export const seeding: Lesson = {
  id: 'seeding',
  number: 4,
  title: 'Seeding',
  hints,
  quiz,
  grader: async () => (await import('../../graders/04-seeding')).grader,
  figures: async () => (await import('./figures')).figures,
};

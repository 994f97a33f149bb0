import type { Lesson } from '../lesson';
import { hints } from './hints';
import { quiz } from './quiz';

export const warmup: Lesson = {
  id: 'warmup',
  number: 0,
  title: 'Warm-up',
  hints,
  quiz,
  grader: async () => (await import('../../graders/00-warmup')).grader,
  figures: async () => (await import('./figures')).figures,
};

import type { Lesson } from '../lesson';
import { hints } from './hints';
import { quiz } from './quiz';

export const cancer: Lesson = {
  id: 'cancer',
  number: 9,
  title: 'Held-out diagnosis',
  hints,
  quiz,
  grader: async () => (await import('../../graders/09-cancer')).grader,
  figures: async () => (await import('./figures')).figures,
};

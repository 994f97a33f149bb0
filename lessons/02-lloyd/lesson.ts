import type { Lesson } from '../lesson';
import { hints } from './hints';
import { quiz } from './quiz';

export const lloyd: Lesson = {
  id: 'lloyd',
  number: 2,
  title: 'Lloyd’s loop',
  hints,
  quiz,
  grader: async () => (await import('../../graders/02-lloyd')).grader,
  figures: async () => (await import('./figures')).figures,
};

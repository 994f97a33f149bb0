import type { Lesson } from '../lesson';
import { hints } from './hints';
import { quiz } from './quiz';

export const silhouette: Lesson = {
  id: 'silhouette',
  number: 6,
  title: 'The silhouette',
  hints,
  quiz,
  grader: async () => (await import('../../graders/06-silhouette')).grader,
  figures: async () => (await import('./figures')).figures,
};

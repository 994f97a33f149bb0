import type { Lesson } from '../lesson';
import { hints } from './hints';
import { quiz } from './quiz';

export const songs: Lesson = {
  id: 'songs',
  number: 10,
  title: 'Messy songs',
  hints,
  quiz,
  grader: async () => (await import('../../graders/10-songs')).grader,
  figures: async () => (await import('./figures')).figures,
};

import { count } from '../grading/values/show';
import type { AssignedLesson } from './config';
import { sumOf } from './points';

/** What students are told about the hidden checks of these lessons. Empty if there are none. */
export function hiddenText(lessons: readonly Pick<AssignedLesson, 'hiddenWorth'>[]): string {
  const worth = sumOf(lessons.map(({ hiddenWorth = 0 }) => hiddenWorth));
  if (worth === 0) return '';
  return `Hidden checks decide ${count(worth, 'point')}. They run only after you hand in.`;
}

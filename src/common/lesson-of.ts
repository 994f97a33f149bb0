import { course } from '../../lessons';
import type { Lesson } from '../../lessons/lesson';

/** For an id that a checked config or a report holds. */
export const lessonOf = (id: string): Lesson => course.find((lesson) => lesson.id === id)!;

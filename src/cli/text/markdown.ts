import type { Lesson } from '../../course/course';
import { textOf } from '../../course/lesson-files';
import { kitCommand } from '../../terminal/command-line';

/** A lesson's Markdown, with its commands in the form that works where the student is. */
export const markdownOf = (lesson: Lesson): string =>
  textOf(lesson).replace(/npx\skmeans-kit/g, () => kitCommand());

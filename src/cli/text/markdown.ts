import { readFileSync } from 'node:fs';
import { kitPath } from '../../common/kit';
import { folderOf, type Lesson } from '../../course/course';
import { kitCommand } from '../../terminal/command-line';

export const lessonPath = (lesson: Lesson, file: string): string =>
  kitPath('lessons', folderOf(lesson), file);

/** A lesson's Markdown, with its commands in the form that works where the student is. */
export const markdownOf = (lesson: Lesson): string =>
  readFileSync(lessonPath(lesson, 'README.md'), 'utf8').replace(/npx\skmeans-kit/g, () =>
    kitCommand(),
  );

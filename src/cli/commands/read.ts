import type { Course } from '../../course/course';
import { commandFor, courseWords, kitCommand } from '../../terminal/command-line';
import { defaultFolder } from '../../terminal/default-folder';
import { printCommand, terminalWidth } from '../../terminal/print';
import { studentFolder } from '../../terminal/student-folder';
import { lessonMeant } from '../folder/current';

export async function read(
  course: Course,
  name: string | undefined,
  { dir, browser }: { dir?: string; browser?: boolean },
): Promise<void> {
  const lesson = await lessonMeant(course, name, dir);
  if (browser) {
    const { writeLessonPage } = await import('../text/page');
    const { openPage } = await import('../../terminal/browser');
    const page = await writeLessonPage(course, studentFolder(course, dir), lesson);
    return printCommand('If no browser opens, go to', await openPage(page));
  }
  const { lessonLines } = await import('../text/terminal');
  console.log(`${lessonLines(lesson, terminalWidth()).join('\n')}\n`);
  const words = ['read', lesson.id, '--browser'];
  const command = dir
    ? commandFor(course, studentFolder(course, dir), ...words)
    : [kitCommand(), ...words, ...courseWords(course, defaultFolder(course, '.'))].join(' ');
  printCommand('With its pictures:', command);
}

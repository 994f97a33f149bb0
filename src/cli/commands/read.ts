import { commandFor, kitCommand } from '../../terminal/command-line';
import { lessonMeant } from '../folder/current';
import { studentFolder } from '../../terminal/student-folder';
import { printCommand, terminalWidth } from '../../terminal/print';

export async function read(
  name: string | undefined,
  { dir, browser }: { dir?: string; browser?: boolean },
): Promise<void> {
  const lesson = await lessonMeant(name, dir);
  if (browser) {
    const { writeLessonPage } = await import('../text/page');
    const { openPage } = await import('../../terminal/browser');
    const page = writeLessonPage(studentFolder(dir), lesson);
    return printCommand('If no browser opens, go to', await openPage(page));
  }
  const { lessonLines } = await import('../text/terminal');
  console.log(`${lessonLines(lesson, terminalWidth()).join('\n')}\n`);
  const words = ['read', lesson.id, '--browser'];
  const command = dir
    ? commandFor(studentFolder(dir), ...words)
    : [kitCommand(), ...words].join(' ');
  printCommand('With its pictures:', command);
}

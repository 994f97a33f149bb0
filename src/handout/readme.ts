import { questionsText } from '../assignment/answers';
import type { Config } from '../assignment/config';
import { hiddenText } from '../assignment/hidden';
import { showTime } from '../assignment/times';
import { folderOf, lessonOf, type Course } from '../course/course';
import { markdownText, table } from './markdown';

export const HANDOUT_FILE = 'HANDOUT.md';

export function dueText({ due, timeZone, latePenalty }: Config): string {
  if (!due) return '';
  const when = ` Due ${timeZone ? `${showTime(due, timeZone)} (${timeZone})` : due}.`;
  if (!latePenalty) return when;
  const { percentPerDay, maxPercent } = latePenalty;
  return `${when} Each started day after that costs ${percentPerDay}%, up to ${maxPercent}%.`;
}

/** The first page that a student sees. */
export function readme(course: Course, config: Config, handIn: string, handout?: string): string {
  const rows = config.lessons.map(({ id, worth }) => {
    const lesson = lessonOf(course, id);
    const name = `${lesson.number}. ${markdownText(lesson.title)}`;
    const link = lesson.paths.text ? `[${name}](lessons/${folderOf(lesson)}/README.md)` : name;
    return [link, `\`work/${id}.ts\``, String(worth)];
  });
  const readFirst = handout ? ` [The handout](${HANDOUT_FILE}) says what to do.` : '';
  const about = [
    course.subject?.tagline,
    `${config.questions ? 'The code' : 'This assignment'} is worth ${config.total} points.`,
    questionsText(config.questions),
    hiddenText(config.lessons),
  ];
  return `# ${markdownText(config.title)}

${about.filter(Boolean).join(' ')}${dueText(config)}${readFirst}

## Start

Install [Node.js](https://nodejs.org) 26 or later. Then, in this folder:

\`\`\`sh
npm install
npm start
\`\`\`

In Windows PowerShell, type \`npm.cmd\` for \`npm\`. Your files are in \`work/\`, and each save is
graded at once. \`node dist/kmeans-kit.js --help\` lists the other commands.

${table(['Lesson', 'Your file', 'Points'], rows)}

## Hand in

${handIn}
`;
}

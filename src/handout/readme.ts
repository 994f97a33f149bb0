import { lessonOf } from '../common/lesson-of';
import { folderOf } from '../course/course';
import type { Config } from '../assignment/config';
import { showTime } from '../assignment/times';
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
export function readme(config: Config, handIn: string, handout?: string): string {
  const rows = config.lessons.map(({ id, worth }) => {
    const lesson = lessonOf(id);
    const link = `[${lesson.number}. ${lesson.title}](lessons/${folderOf(lesson)}/README.md)`;
    return [link, `\`work/${id}.ts\``, String(worth)];
  });
  const readFirst = handout ? ` [The handout](${HANDOUT_FILE}) says what to do.` : '';
  return `# ${markdownText(config.title)}

Learn k-means by writing it. This assignment is worth ${config.total} points.${dueText(config)}${readFirst}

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

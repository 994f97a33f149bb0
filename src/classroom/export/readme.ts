import { folderOf } from '../../../lessons/lesson';
import { lessonOf } from '../../common/lesson-of';
import type { Config } from '../config';
import { showTime } from '../times';
import { markdownText, table } from './markdown';

export function dueText({ due, timeZone, latePenalty }: Config): string {
  if (!due) return '';
  const when = ` Due ${timeZone ? `${showTime(due, timeZone)} (${timeZone})` : due}.`;
  if (!latePenalty) return when;
  const { percentPerDay, maxPercent } = latePenalty;
  return `${when} Each started day after that costs ${percentPerDay}%, up to ${maxPercent}%.`;
}

/** The first page that a student sees. */
export function readme(config: Config, handIn: string): string {
  const rows = config.lessons.map(({ id, worth }) => {
    const lesson = lessonOf(id);
    const link = `[${lesson.number}. ${lesson.title}](lessons/${folderOf(lesson)}/README.md)`;
    return [link, `\`work/${id}.ts\``, String(worth)];
  });
  return `# ${markdownText(config.title)}

Learn k-means by writing it. This assignment is worth ${config.total} points.${dueText(config)}

## Start

Install [Node.js](https://nodejs.org) 22.12 or later (20.19 works too). Then, in this folder:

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

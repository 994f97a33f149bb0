// Grades a folder of a template repository, and prints Markdown.
import { existsSync } from 'node:fs';
import type { Config } from '../../../assignment/config';
import { readConfig } from '../../../assignment/config-file';
import { hiddenText } from '../../../assignment/hidden';
import { plainText } from '../../../common/plain-text';
import type { Course } from '../../../course/course';
import { fenced, markdownText, table } from '../../../handout/markdown';
import { feedbackOn, type Feedback } from '../feedback';

function summaryOf(
  { title, lessons: assigned }: Config,
  { score, maxScore, lessons, notes }: Feedback,
): string {
  const rows = lessons.map((lesson) => [
    markdownText(lesson.title),
    lesson.maxScore === 0 ? 'no points' : `${lesson.score} / ${lesson.maxScore}`,
  ]);
  const unfinished = lessons.filter((lesson) => lesson.score < lesson.maxScore && lesson.text);
  return [
    `# ${markdownText(title)}: ${score} / ${maxScore}`,
    hiddenText(assigned),
    ...(notes.length > 0 ? [fenced(plainText(notes.join('\n')))] : []),
    table(['Lesson', 'Score'], rows),
    ...unfinished.flatMap((lesson) => [`## ${markdownText(lesson.title)}`, fenced(lesson.text)]),
  ]
    .filter(Boolean)
    .join('\n\n');
}

async function summarise(course: Course, folder: string): Promise<void> {
  const config = await readConfig(course);
  if (existsSync(folder)) {
    const feedback = await feedbackOn(course, folder, config);
    console.log(summaryOf(config, feedback));
    console.error(`Score: ${feedback.score} / ${feedback.maxScore}. The job summary has the rest.`);
    process.exitCode = feedback.score === feedback.maxScore ? 0 : 1;
  } else {
    console.log(`There is no \`${folder}/\` in this commit, so nothing was graded.`);
    process.exitCode = 2;
  }
}

export function printJobSummary(course: Course, folder: string): void {
  summarise(course, folder).catch((error: unknown) => {
    console.log(`# This commit was not graded

A fault in kmeans-kit itself stopped it, which says nothing about your work. Run the job again, and
tell your instructor if it happens twice.`);
    console.error(error);
    process.exit(3);
  });
}

// Built as dist/job-summary.js: grades a folder of a template repository, and prints Markdown.
import { existsSync } from 'node:fs';
import { plainText } from '../../../common/plain-text';
import { readConfig } from '../../../assignment/config-file';
import { fenced, markdownText, table } from '../../../handout/markdown';
import { verdictsOn, type Verdicts } from '../verdicts';

function summaryOf(title: string, { score, maxScore, lessons, notes }: Verdicts): string {
  const rows = lessons.map((lesson) => [
    lesson.title,
    lesson.maxScore === 0 ? 'no points' : `${lesson.score} / ${lesson.maxScore}`,
  ]);
  const unfinished = lessons.filter((lesson) => lesson.score < lesson.maxScore && lesson.text);
  return [
    `# ${markdownText(title)}: ${score} / ${maxScore}`,
    ...(notes.length > 0 ? [fenced(plainText(notes.join('\n')))] : []),
    table(['Lesson', 'Score'], rows),
    ...unfinished.flatMap((lesson) => [`## ${lesson.title}`, fenced(lesson.text)]),
  ].join('\n\n');
}

async function summarise(folder: string): Promise<void> {
  const config = await readConfig(undefined);
  if (existsSync(folder)) {
    const verdicts = await verdictsOn(folder, config);
    console.log(summaryOf(config.title, verdicts));
    console.error(`Score: ${verdicts.score} / ${verdicts.maxScore}. The job summary has the rest.`);
    process.exitCode = verdicts.score === verdicts.maxScore ? 0 : 1;
  } else {
    console.log(`There is no \`${folder}/\` in this commit, so nothing was graded.`);
    process.exitCode = 2;
  }
}

summarise(process.argv[2]).catch((error: unknown) => {
  console.log(`# This commit was not graded

A fault in kmeans-kit itself stopped it, which says nothing about your work. Run the job again, and
tell your instructor if it happens twice.`);
  console.error(error);
  process.exit(3);
});

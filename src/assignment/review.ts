import { listed } from '../common/listed';
import type { Report } from '../grading/report';
import type { Work } from '../intake/find-work';
import { isUntried } from '../report/standing';
import { findFile } from '../sandbox/resolve';
import type { Config } from './config';

/** The points that were lost for another reason than a wrong answer, a sentence for each reason. */
export function lossesIn(work: Work, report: Report, config: Config): string[] {
  const files = new Map(Object.entries(work.files));
  const counted = report.lessons.filter(({ id }) =>
    config.lessons.some((lesson) => lesson.id === id && lesson.worth > 0),
  );
  const missing = counted.filter(({ id }) => !findFile(files, id));
  const losses = counted
    .filter((lesson) => !missing.includes(lesson) && isUntried(lesson.checks))
    .map(({ id, checks }) => `Nothing in ${id}.ts could run: ${checks[0].message.slice(0, 200)}`);
  const names = missing.map(({ id }) => `${id}.ts`);
  return names.length > 0 ? [`Missing: ${listed(names, Infinity)}.`, ...losses] : losses;
}

/** All that a student is told about their files. */
export const notesOn = (work: Work, report: Report | undefined, config: Config): string[] => [
  ...work.problems,
  ...(report ? lossesIn(work, report, config) : []),
  ...work.remarks,
];

import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { assigned, assignment } from '../../assignment/assignment';
import { builtScripts, kitPath } from '../../common/kit';
import type { Lesson } from '../../course/course';
import type { Submission } from '../../grading/calls/submission';
import type { LessonReport } from '../../grading/report';
import { firstUnfinished, standingOf, type Standing } from '../../report/standing';
import { findFile } from '../../sandbox/resolve';
import type { StudentFiles } from '../../sandbox/sandbox';
import { readProgress, updateProgress } from './progress';

/** The names of built files hold the hashes of their contents. */
const kitBuild = builtScripts();

const textOf = (files: StudentFiles, stem: string): string | undefined =>
  files.get(findFile(files, stem) ?? '');

function keyOf(files: StudentFiles, uses: readonly string[]): string {
  const texts = uses.map((stem) => textOf(files, stem));
  return createHash('sha256')
    .update(JSON.stringify([kitBuild, assignment, texts]))
    .digest('base64url');
}

export function keepVerdicts(
  folder: string,
  files: StudentFiles,
  submission: Submission,
  reports: readonly LessonReport[],
): void {
  updateProgress(folder, ({ verdicts }) => {
    for (const report of reports) {
      const uses = [report.id, ...submission.imports(report.id)];
      verdicts[report.id] = { key: keyOf(files, uses), uses, standing: standingOf(report) };
    }
  });
}

export const stubOf = ({ id }: Lesson): string =>
  readFileSync(kitPath('starter', `${id}.ts`), 'utf8');

/** Each lesson's standing, where it can be known without grading. */
export function knownStandings(folder: string, files: StudentFiles): (Standing | undefined)[] {
  const { verdicts } = readProgress(folder);
  return assigned.map((lesson, i) => {
    if (textOf(files, lesson.id) === stubOf(lesson)) {
      const [focus] = Object.keys(lesson.hints);
      const maxScore = assignment?.lessons[i].worth ?? 0;
      return { started: false, finished: false, score: 0, maxScore, focus };
    }
    const kept = verdicts[lesson.id];
    return kept && kept.key === keyOf(files, kept.uses) ? kept.standing : undefined;
  });
}

/** The lesson that a command without a lesson means. Undefined when the course is finished. */
export function currentLesson(folder: string, standings: readonly Standing[]): Lesson | undefined {
  return assigned[firstUnfinished(standings, readProgress(folder).skippedWarmUp)];
}

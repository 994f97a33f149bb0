import { createHash } from 'node:crypto';
import { assignment, offeredLessons } from '../../assignment/assignment';
import { rounded } from '../../assignment/points';
import { builtScripts } from '../../common/kit';
import type { Course, Lesson } from '../../course/course';
import { stubOf } from '../../course/lesson-files';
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

function keyOf(course: Course, files: StudentFiles, uses: readonly string[]): string {
  const texts = uses.map((stem) => textOf(files, stem));
  return createHash('sha256')
    .update(JSON.stringify([kitBuild, course.origin?.version, assignment, texts]))
    .digest('base64url');
}

export function keepVerdicts(
  course: Course,
  folder: string,
  files: StudentFiles,
  submission: Submission,
  reports: readonly LessonReport[],
): void {
  updateProgress(folder, ({ verdicts }) => {
    for (const report of reports) {
      const uses = [report.id, ...submission.imports(report.id)];
      verdicts[report.id] = { key: keyOf(course, files, uses), uses, standing: standingOf(report) };
    }
  });
}

/** Each lesson's standing, where it can be known without grading. */
export function knownStandings(
  course: Course,
  folder: string,
  files: StudentFiles,
): (Standing | undefined)[] {
  const { verdicts } = readProgress(folder);
  return offeredLessons(course).map((lesson, i) => {
    // Only grading tells whether the first lesson of another course has points, or is a warm-up.
    if (!(i === 0 && course.origin) && textOf(files, lesson.id) === stubOf(lesson)) {
      const [focus] = Object.keys(lesson.functions);
      const { worth = 0, hiddenWorth = 0 } = assignment?.lessons[i] ?? {};
      const maxScore = rounded(worth - hiddenWorth);
      return { started: false, finished: false, score: 0, maxScore, focus };
    }
    const kept = verdicts[lesson.id];
    return kept && kept.key === keyOf(course, files, kept.uses) ? kept.standing : undefined;
  });
}

/** The lesson that a command without a lesson means. Undefined when the course is finished. */
export function currentLesson(
  course: Course,
  folder: string,
  standings: readonly Standing[],
): Lesson | undefined {
  return offeredLessons(course)[firstUnfinished(standings, readProgress(folder).skippedWarmUp)];
}

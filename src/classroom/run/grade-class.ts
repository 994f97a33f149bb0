import { resolve } from 'node:path';
import { lessonIds } from '../../assignment/config';
import { readConfig } from '../../assignment/config-file';
import { UsageError } from '../../common/usage-error';
import type { OpenCourse } from '../../course/course';
import { sortOut, type Work } from '../../intake/find-work';
import { openDownload } from '../download/download';
import { nestedDownload } from '../download/nested';
import { overridesIn } from '../lists/overrides';
import { holderOf } from '../lists/student';
import { readMarks } from '../marks/marks';
import { publish } from '../publish/publish';
import type { Published } from '../publish/published';
import { assemble } from './classroom';
import { keepDocuments } from './documents';
import { assertSameClass, earlierRun } from './earlier-run';
import { handIns } from './hand-ins';
import { readInputs, writeInputs, type InputOptions } from './inputs';
import { withFolder } from './out-folder';
import { inPool } from './pool';
import {
  hasCode,
  readResult,
  resultPath,
  runPath,
  sha256,
  studentsOf,
  writeRecord,
  type Result,
  type Run,
  type Shard,
} from './records';
import { readReplacements, replaced } from './replacements';

export interface GradeOptions extends InputOptions {
  seed?: number;
  where?: boolean;
  out: string;
  jobs: number;
  shard?: Shard;
}

export interface Progress {
  /** `notes` say what was taken over from an earlier run. */
  start(run: Run, count: number, notes: string[]): void;
  /** `isFresh` is false for a result that an earlier run left. */
  advance(isFresh: boolean): void;
}

const NO_WORK: Work = { files: {}, problems: [], remarks: [], received: [] };

/** Grades whatever in `source` has no result in `out` yet, and then writes all the output. */
export async function gradeClass(
  open: OpenCourse,
  source: string,
  options: GradeOptions,
  progress: Progress,
): Promise<Published> {
  const { out, jobs, shard } = options;
  if (resolve(out) === resolve(source)) {
    throw new UsageError('--out must be another folder than the one with the submissions.');
  }
  // Every input is read first, so that a fault in one stops the run before anything is written.
  const earlier = earlierRun(out);
  const { course, inputs, reused } = await readInputs(open, out, options, earlier.inputs);
  const config = inputs.config?.value ?? (await readConfig(course));
  const lost = lessonIds(config).find((id) => course.lessons.every((lesson) => lesson.id !== id));
  if (lost)
    throw new UsageError(
      `The stored config assigns ${lost}, which is no lesson of this course. Give --course or --config.`,
    );
  const download = await openDownload(course.lessons, source, out);
  assertSameClass(out, earlier, download.students);
  const classroom = assemble(course, download, config, inputs);
  overridesIn(out, classroom);
  readMarks(out, classroom);
  const replacements = await readReplacements(course, out, classroom.students);

  return withFolder(out, async () => {
    // Asked again, now that no other run can be under way.
    const last = earlierRun(out);
    assertSameClass(out, last, download.students);
    classroom.seed = options.seed ?? last.seed ?? classroom.seed;
    classroom.where = (options.where ?? last.where) || undefined;
    const run: Run = { classroom, shard };
    writeInputs(out, inputs);
    writeRecord(runPath(out), run);

    const wanted = new Set(
      studentsOf(run)
        .filter((student) => student.attempts > 0 || replacements.has(holderOf(student)))
        .map(holderOf),
    );
    async function* works(): AsyncGenerator<[string, Work]> {
      const left = new Set(wanted);
      for await (const [id, entries] of handIns(download)) {
        if (!left.delete(id)) continue;
        yield [
          id,
          await keepDocuments(out, id, await sortOut(course.lessons, entries, nestedDownload)),
        ];
      }
      for (const id of left) yield [id, NO_WORK];
    }

    const outcomes: Run['outcomes'] = [];
    const terms = { lessons: lessonIds(config), seed: classroom.seed, where: classroom.where };
    if (classroom.where && !options.where) reused.push('As before: --where.');
    progress.start(run, wanted.size, [...last.mended, ...reused]);
    await inPool(jobs, works(), async ([id, sent], grade) => {
      const replacement = replacements.get(id);
      const work = replacement ? replaced(sent, await keepDocuments(out, id, replacement)) : sent;
      const key = sha256(JSON.stringify([work.files, terms, classroom.kit, classroom.course]));
      const path = resultPath(out, id);
      const stored = readResult(out, id);
      const isFresh = stored?.key !== key;
      const { failure } =
        isFresh && hasCode(work)
          ? await grade({ origin: course.origin, path, key, work, ...terms })
          : {};
      // New answers, or the same files under other names, need no grading.
      if (isFresh ? !hasCode(work) : JSON.stringify(stored.work) !== JSON.stringify(work)) {
        writeRecord(path, { ...(!isFresh && stored), key, work } satisfies Result);
      }
      outcomes.push([id, failure === undefined ? { key } : { failure }]);
      progress.advance(isFresh);
    });

    run.outcomes = outcomes.sort(([a], [b]) => (a < b ? -1 : 1));
    writeRecord(runPath(out), run);
    return publish(course, out, run);
  });
}

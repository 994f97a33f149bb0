import { resolve } from 'node:path';
import { UsageError } from '../../common/usage-error';
import { lessonIds } from '../config';
import { readConfig } from '../config-file';
import { openDownload } from '../download/download';
import { nestedDownload } from '../download/nested';
import { findWork, type Work } from '../intake/find-work';
import { overridesIn } from '../lists/overrides';
import { publish, type Published } from '../publish/publish';
import type { Student } from '../student';
import { assemble, type ClassOptions } from './classroom';
import { earlierRun, withFolder } from './out-folder';
import { inPool } from './pool';
import { readResult, resultPath, runPath, sha256, studentsOf, writeRecord } from './records';
import type { Result, Run, Shard } from './records';
import { readReplacements, replaced } from './replacements';

export interface GradeOptions extends ClassOptions {
  out: string;
  jobs: number;
  shard?: Shard;
}

export interface Progress {
  start(run: Run, count: number): void;
  /** `isFresh` is false for a result that an earlier run left. */
  advance(isFresh: boolean): void;
}

const NO_WORK: Work = { files: {}, problems: [], remarks: [] };

/** Grades whatever in `source` has no result in `out` yet, and then writes all the output. */
export async function gradeClass(
  source: string,
  options: GradeOptions,
  progress: Progress,
): Promise<Published> {
  const { out, jobs, shard } = options;
  if (resolve(out) === resolve(source)) {
    throw new UsageError('--out must be another folder than the one with the submissions.');
  }
  // Every input is read first, so that a fault in one stops the run before anything is written.
  const config = await readConfig(options.config);
  const download = await openDownload(source, out);
  const classroom = assemble(download, config, options);
  earlierRun(out, classroom.students);
  overridesIn(out, classroom);
  const replacements = await readReplacements(out, classroom.students);

  return withFolder(out, async () => {
    // Asked again, now that no other run can be under way.
    const earlier = earlierRun(out, classroom.students);
    classroom.seed = options.seed ?? earlier?.classroom.seed ?? classroom.seed;
    const run: Run = { classroom, shard };
    writeRecord(runPath(out), run);

    const hasWork = ({ id, attempts }: Student): boolean => attempts > 0 || replacements.has(id);
    const wanted = new Set(studentsOf(run).filter(hasWork));
    async function* works(): AsyncGenerator<[Student, Work]> {
      for await (const [student, entries] of download.submissions()) {
        if (wanted.has(student)) yield [student, await findWork(entries, nestedDownload)];
      }
      for (const student of wanted) if (student.attempts === 0) yield [student, NO_WORK];
    }

    const outcomes: Run['outcomes'] = [];
    const terms = { lessons: lessonIds(config), seed: classroom.seed };
    progress.start(run, wanted.size);
    await inPool(jobs, works(), async ([{ id }, sent], grade) => {
      const work = replacements.has(id) ? replaced(sent, replacements.get(id)!) : sent;
      const key = sha256(JSON.stringify([work.files, terms, classroom.kit]));
      const path = resultPath(out, id);
      const stored = readResult(out, id);
      const isFresh = stored?.key !== key;
      const hasCode = Object.keys(work.files).length > 0;
      const { failure } = isFresh && hasCode ? await grade({ path, key, work, ...terms }) : {};
      // New answers, or the same files under other names, need no grading.
      if (isFresh ? !hasCode : JSON.stringify(stored.work) !== JSON.stringify(work)) {
        writeRecord(path, { ...(!isFresh && stored), key, work } satisfies Result);
      }
      outcomes.push([id, failure === undefined ? { key } : { failure }]);
      progress.advance(isFresh);
    });

    run.outcomes = outcomes.sort(([a], [b]) => (a < b ? -1 : 1));
    writeRecord(runPath(out), run);
    return publish(out, run);
  });
}

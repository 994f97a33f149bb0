import { existsSync, readdirSync, statSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { listed } from '../../common/listed';
import { UsageError } from '../../common/usage-error';
import type { OpenCourse } from '../../course/course';
import { OVERRIDES_FILE, overridesIn } from '../lists/overrides';
import { MARKS } from '../marks/folder';
import { keyOf, readMarks } from '../marks/marks';
import { publish } from '../publish/publish';
import type { Published } from '../publish/published';
import { copyDocuments } from './documents';
import { assertSameClass, earlierRun } from './earlier-run';
import { storedInputs, writeInputs } from './inputs';
import { withFolder } from './out-folder';
import { runShape } from './record-shapes';
import {
  readRecord,
  readResult,
  resultPath,
  runPath,
  writeRecord,
  type Classroom,
  type Run,
} from './records';
import { readReplacements } from './replacements';

type Part = Required<Run> & { folder: string };

const TERMS: Partial<Record<keyof Classroom, string>> = {
  kit: 'builds of the kit',
  course: 'courses',
  seed: 'seeds',
  where: 'settings of --where',
  config: 'configs',
  students: 'downloads or lists',
  worksheet: 'worksheets',
};

/** The folder itself if it is a shard's, or else those in it: Windows has no `shards/*`. */
function partsIn(folder: string, out: string): Part[] {
  const hasRun = (path: string): boolean => existsSync(runPath(path));
  const isFolder = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  const inner = isFolder ? readdirSync(folder).map((name) => join(folder, name)) : [];
  const folders = hasRun(folder)
    ? [folder]
    : inner.filter((path) => resolve(path) !== resolve(out));
  const parts = folders.filter(hasRun).map((path): Part => {
    const { classroom, shard, outcomes } = readRecord<Run>(runPath(path), runShape)!;
    if (!shard) throw new UsageError(`${path} is a whole class, and was not graded with --shard.`);
    if (!outcomes) throw new UsageError(`${path} is not finished. Run its \`grade\` again.`);
    if (resolve(path) === resolve(out))
      throw new UsageError('--out must not be one of the shards.');
    return { folder: path, classroom, shard, outcomes };
  });
  if (parts.length === 0) throw new UsageError(`${folder} holds no results of \`grade --shard\`.`);
  return parts;
}

function assertOneRun(parts: readonly Part[]): void {
  const [first] = parts;
  for (const part of parts) {
    const differ = (key: keyof Classroom): boolean =>
      JSON.stringify(part.classroom[key]) !== JSON.stringify(first.classroom[key]);
    const term = Object.entries(TERMS).find(([key]) => differ(key as keyof Classroom))?.[1];
    const what = term ?? (part.shard.count !== first.shard.count && 'numbers of shards');
    if (what) throw new UsageError(`${first.folder} and ${part.folder} had different ${what}.`);
    const twin = parts.find(({ shard }) => shard.index === part.shard.index)!;
    if (twin !== part)
      throw new UsageError(`${twin.folder} and ${part.folder} are the same shard.`);
  }
  const { count } = first.shard;
  const missing = Array.from({ length: count }, (_, i) => i + 1)
    .filter((index) => !parts.some(({ shard }) => shard.index === index))
    .map((index) => `${index}/${count}`);
  if (missing.length > 0) throw new UsageError(`These shards are missing: ${listed(missing)}.`);
}

/** Gathers the shards' results in `out`, and writes what a single run would have. */
export async function mergeShards(
  open: OpenCourse,
  folders: readonly string[],
  out: string,
  courseDir?: string,
): Promise<Published> {
  const parts = folders.flatMap((folder) => partsIn(folder, out));
  assertOneRun(parts);
  const [{ classroom }] = parts;
  const inputs = storedInputs(parts[0].folder, classroom, out)!;
  if (courseDir) inputs.course = { path: relative(out, courseDir) || '.', value: 'option' };
  const course = await open(inputs.course && resolve(out, inputs.course.path!));
  if (course.origin?.version !== classroom.course?.version) {
    throw new UsageError(
      'The shards were graded with another course, or another version of it. Name that with --course.',
    );
  }
  assertSameClass(out, earlierRun(out), classroom.students);
  if ((await readReplacements(course, out, classroom.students)).size > 0) {
    throw new UsageError(
      `${out} has replacements, which need grading. Run \`grade\` with this --out.`,
    );
  }
  const overrides = overridesIn(out, classroom);
  for (const { folder } of parts) {
    if ([...overridesIn(folder, classroom).keys()].every((id) => overrides.has(id))) continue;
    const [from, to] = [folder, out].map((each) => join(each, OVERRIDES_FILE));
    throw new UsageError(`${from} has lines that would be lost. Copy them to ${to}.`);
  }
  const marks = new Set(readMarks(out, classroom).all.map(keyOf));
  for (const { folder } of parts) {
    if (readMarks(folder, classroom).all.every((mark) => marks.has(keyOf(mark)))) continue;
    const [from, to] = [folder, out].map((each) => join(each, MARKS));
    throw new UsageError(`${from} has marks that would be lost. Copy its files to ${to}.`);
  }

  return withFolder(out, async () => {
    for (const { folder, outcomes } of parts) {
      for (const [id, outcome] of outcomes) {
        if (!('key' in outcome)) continue;
        const result = readResult(folder, id);
        if (result?.key !== outcome.key) {
          throw new UsageError(`${resultPath(folder, id)} is missing. Grade that shard again.`);
        }
        copyDocuments(result.work, folder, out);
        writeRecord(resultPath(out, id), result);
      }
    }
    const run: Run = { classroom, outcomes: parts.flatMap(({ outcomes }) => outcomes) };
    run.outcomes!.sort(([a], [b]) => (a < b ? -1 : 1));
    writeInputs(out, inputs);
    writeRecord(runPath(out), run);
    return publish(course, out, run);
  });
}

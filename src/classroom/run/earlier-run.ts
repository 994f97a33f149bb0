// What the last run left in a folder. A crash may have damaged any record, but each fact that a
// grade rests on stands in more than one.
import { existsSync, readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Config } from '../../assignment/config';
import { UsageError } from '../../common/usage-error';
import type { Student } from '../lists/student';
import { readHistory } from '../publish/history';
import { OUTPUTS } from '../publish/outputs';
import { storedInputs, type Inputs } from './inputs';
import { configShape, runShape, seedShape } from './record-shapes';
import { readIfWhole, runPath, type Run } from './records';

export interface EarlierRun {
  seed?: number;
  where?: boolean;
  inputs: Inputs;
  /** Of its students, and of the groups that handed in. Empty if they are not known. */
  ids: string[];
  /** What was damaged, and what was done about it. */
  mended: string[];
}

const textOf = (path: string): string => (existsSync(path) ? readFileSync(path, 'utf8') : '');

/** The first line of results.json has the seed and the config. */
function publishedTerms(out: string): { seed: number; config: Config } | undefined {
  const [head] = textOf(join(out, OUTPUTS.results)).split('\n', 1);
  try {
    const terms = JSON.parse(`${head}]}`);
    return v.is(v.object({ seed: seedShape, config: configShape }), terms as unknown)
      ? terms
      : undefined;
  } catch {
    return undefined;
  }
}

/** The seed that the students' reports were made with. */
function reportedSeed(out: string): number | undefined {
  const folder = join(out, 'records', 'students');
  const shape = v.object({ report: v.object({ seed: seedShape }) });
  return (existsSync(folder) ? readdirSync(folder) : [])
    .values()
    .map((name) => readIfWhole<v.InferOutput<typeof shape>>(join(folder, name), shape))
    .find(Boolean)?.report.seed;
}

function recovered(out: string): EarlierRun {
  const terms = publishedTerms(out);
  const remnant = /"seed":(\d{1,15}),"config"/.exec(textOf(runPath(out)))?.[1];
  const seed = remnant ? Number(remnant) : (terms?.seed ?? reportedSeed(out));
  const inputs = storedInputs(out) ?? (terms && { config: { value: terms.config } });
  const { standings = [] } = readHistory(out) ?? {};
  const lost = [seed === undefined && 'seed', !inputs && 'config'].filter(Boolean).join(' and ');
  const outcome = lost
    ? `The earlier ${lost} could not be recovered.`
    : `The seed, ${seed}, and the config were recovered.`;
  return {
    seed,
    inputs: inputs ?? {},
    // The history has only the members of a group, and a download may have only its name.
    ids: inputs?.groups || inputs?.worksheet ? [] : standings.map(({ id }) => id),
    mended: [`${runPath(out)} was damaged or missing, and is made anew. ${outcome}`],
  };
}

/** Refuses a folder that holds somebody else's files, and changes nothing. */
export function earlierRun(out: string): EarlierRun {
  if (existsSync(out) && !statSync(out).isDirectory()) {
    throw new UsageError(`${out} is a file, but --out needs a folder.`);
  }
  const { classroom } = readIfWhole<Run>(runPath(out), runShape) ?? {};
  if (classroom) {
    const ids = [...classroom.students.map(({ id }) => id), ...(classroom.senders ?? [])];
    const { seed, where } = classroom;
    return { seed, where, inputs: storedInputs(out, classroom)!, ids, mended: [] };
  }
  const traces = ['run.json', 'history.json', 'students'];
  if (traces.some((name) => existsSync(join(out, 'records', name)))) return recovered(out);
  const clash = Object.values(OUTPUTS).find((name) => existsSync(join(out, name)));
  if (!clash) return { inputs: {}, ids: [], mended: [] };
  throw new UsageError(
    `${out} already holds ${clash}, which is not from \`grade\`. Choose another folder for --out.`,
  );
}

export function assertSameClass(out: string, { ids }: EarlierRun, now: readonly Student[]): void {
  if (ids.length === 0 || !new Set(ids).isDisjointFrom(new Set(now.map(({ id }) => id)))) return;
  throw new UsageError(
    `${out} holds the grades of another class: none of its students is in this one. Choose another folder for --out.`,
  );
}

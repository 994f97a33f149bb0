import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { fullMarks } from '../../assignment/config';
import { listed } from '../../common/listed';
import { formatCsv } from '../../table/write';
import { OVERRIDES_FILE } from '../lists/overrides';
import { titleOf } from '../lists/student';
import type { Versions } from '../marks/marks';
import { historyShape } from '../run/record-shapes';
import { readIfWhole, sha256, writeRecord, type Classroom } from '../run/records';
import type { Row } from './row';

/** A grade as it was published, and what it rested on. */
interface Grade {
  id: string;
  name: string;
  grade: string;
  grounds: Record<string, string>;
  /** The line of overrides.csv, and the files as they were when it was written. Both are hashes. */
  decided?: { line: string; files: string };
}

export interface Change {
  /** Counts the runs that changed a grade. */
  round: number;
  id: string;
  name: string;
  before: string;
  after: string;
  why: string;
}

export interface History {
  standings: Grade[];
  changes: Change[];
  /** Who was graded here once, but is no longer in the class. */
  departed: Pick<Grade, 'id' | 'name'>[];
  options: string[];
  /** The hash of each file that was written, by name. */
  written: Record<string, string>;
  /** By student, if there are questions. */
  answers?: Record<string, Versions>;
  /** The version of the answer that a mark is on, for each line that does not say. */
  seen?: Record<string, string>;
}

const pathIn = (out: string): string => join(out, 'records', 'history.json');

export const readHistory = (out: string): History | undefined =>
  readIfWhole<History>(pathIn(out), historyShape);
export const hasHistory = (out: string): boolean => existsSync(pathIn(out));
export const writeHistory = (out: string, history: History): void =>
  writeRecord(pathIn(out), history);

const shortHash = (value: unknown): string => sha256(JSON.stringify([value])).slice(0, 8);

function gradeOf({ kit, course, seed, config }: Classroom, row: Row, before?: Grade): Grade {
  const { student, score, status, files, override, lateness } = row;
  const grounds = {
    files,
    override: override?.points,
    lateness: lateness.percent,
    config: config.lessons,
    seed,
    kit,
    ...(course && { course }),
    ...(config.questions && { marks: row.questions.map(({ points }) => points) }),
  };
  const hashes = Object.entries(grounds).map(([name, value]) => [name, shortHash(value)]);
  const now = override && { line: shortHash(override), files: shortHash(files) };
  const decided = now?.line === before?.decided?.line ? before?.decided : now;
  const unscored = status === 'needs a look' ? 'no score' : status;
  const grade = score === undefined ? unscored : `${score} of ${fullMarks(config)}`;
  return {
    id: student.id,
    name: student.name,
    grade,
    grounds: Object.fromEntries(hashes),
    decided,
  };
}

function whyChanged(before: Grade | undefined, after: Grade | undefined): string {
  if (!before) return 'new in the class';
  if (!after) return 'no longer in the class';
  const names = Object.keys(after.grounds).filter((n) => after.grounds[n] !== before.grounds[n]);
  return names.length > 0 ? `${names.join(', ')} changed` : 'graded again';
}

/** The history after this run, the changes that the run made, and what else is worth a word. */
export function compareWith(
  earlier: History | undefined,
  classroom: Classroom,
  rows: readonly Row[],
): { history: Omit<History, 'written'>; changes: Change[]; notices: string[] } {
  const byId = (list: Grade[]): Map<string, Grade> => new Map(list.map((s) => [s.id, s]));
  const last = earlier && byId(earlier.standings);
  const standings = rows.map((row) => gradeOf(classroom, row, last?.get(row.student.id)));
  const now = byId(standings);
  const then = last ?? now;
  const round = (earlier?.changes.at(-1)?.round ?? 0) + 1;
  const changes = [...new Map([...then, ...now]).values()].flatMap(({ id, name }): Change[] => {
    const [before, after] = [then.get(id), now.get(id)];
    if (before?.grade === after?.grade) return [];
    const grades = { before: before?.grade ?? 'not listed', after: after?.grade ?? 'not listed' };
    return [{ round, id, name, ...grades, why: whyChanged(before, after) }];
  });

  const departed = [...(earlier?.departed ?? []), ...then.values()]
    .filter(({ id }) => !now.has(id))
    .map(({ id, name }) => ({ id, name }));
  const { options } = classroom;
  const notices = (earlier?.options ?? [])
    .filter((option) => !options.includes(option))
    .map((option) => `The last run had --${option}, and this one has not.`);
  if (departed.length > 0) {
    notices.push(`Listed here before, but not in this run: ${listed(departed.map(titleOf), 20)}.`);
  }
  // Or the 0 for a missing hand-in would hide the work that came after it.
  const outdated = standings.filter(
    ({ decided, grounds }) => decided && decided.files !== grounds.files,
  );
  if (outdated.length > 0) {
    notices.push(
      `New files have come since the line in ${OVERRIDES_FILE}, which still sets the score. Change or remove it for ${listed(outdated.map(titleOf), 20)}.`,
    );
  }
  const all = [...(earlier?.changes ?? []), ...changes];
  return { history: { standings, changes: all, departed, options }, changes, notices };
}

export function changesCsv(changes: readonly Change[]): string {
  const rows = changes.map((c) => [c.round, c.name, c.id, c.before, c.after, c.why]);
  return formatCsv([['round', 'student', 'id', 'before', 'after', 'why'], ...rows]);
}

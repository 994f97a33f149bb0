// What `grade` keeps in DIR/records, from which all its other output is made.
import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { writeFileSync } from 'atomically';
import { UsageError } from '../../common/usage-error';
import type { Drawing } from '../../figures/drawing';
import type { Report } from '../../grading/report';
import type { Config } from '../config';
import type { LayoutName } from '../download/layouts';
import type { Work } from '../intake/find-work';
import type { Worksheet } from '../lists/worksheet';
import type { Student } from '../student';

export const RECORDS_FORMAT = 1;

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

/** A class and the terms of its grading. Every shard of one run has the same. */
export interface Classroom {
  kit: { version: string; build: string };
  seed: number;
  config: Config;
  layout: LayoutName;
  students: Student[];
  worksheet?: Worksheet;
  /** The options that named a file, such as `--config`. */
  options: string[];
  /** What the instructor should know, and is about no one student. */
  notices: string[];
}

export interface Run {
  classroom: Classroom;
  shard?: Shard;
  /** By student id, once all were tried: the key of their result, or why there is none. */
  outcomes?: [id: string, outcome: { key: string } | { failure: string }][];
}

export interface Result {
  /** A hash of all that the grading depended on. */
  key: string;
  work: Work;
  /** Missing when there was no lesson file to grade. */
  report?: Report;
  /** By lesson. */
  drawings?: Record<string, Drawing[]>;
}

export const sha256 = (data: string | Uint8Array): string => hash('sha256', data);

/** A file name that every system takes, and that no other id shares, even where case is ignored. */
export function fileStem(id: string): string {
  if (/^(?!(con|prn|aux|nul|com\d|lpt\d)$)[a-z\d][a-z\d_-]{0,59}$/.test(id)) return id;
  const readable = id
    .normalize('NFKD')
    .toLowerCase()
    .match(/[a-z\d]+/g) ?? ['student'];
  return `${readable.join('-').slice(0, 40)}~${sha256(id).slice(0, 10)}`;
}

export const runPath = (out: string): string => join(out, 'records', 'run.json');
export const resultPath = (out: string, id: string): string =>
  join(out, 'records', 'students', `${fileStem(id)}.json`);

class DamagedRecord extends UsageError {}

export function readRecord<T>(path: string): T | undefined {
  if (!existsSync(path)) return undefined;
  const text = readFileSync(path, 'utf8');
  let stored: { formatVersion?: number } | undefined;
  try {
    stored = JSON.parse(text);
  } catch {
    // Reported below, like a record without a version.
  }
  const { formatVersion, ...record } = stored ?? {};
  if (formatVersion === RECORDS_FORMAT) return record as T;
  if (formatVersion === undefined) {
    throw new DamagedRecord(`${path} is damaged. Restore it, or grade into another folder.`);
  }
  throw new UsageError(`${path} was written by a newer kmeans-kit. Update the kit to go on.`);
}

/** Whole or not at all, so that a run may be killed at any moment. */
export function writeRecord(path: string, record: object): void {
  writeFileSync(path, JSON.stringify({ formatVersion: RECORDS_FORMAT, ...record }));
}

/** A damaged result counts as none, since grading makes it again. */
export function readResult(out: string, id: string): Result | undefined {
  try {
    return readRecord<Result>(resultPath(out, id));
  } catch (error) {
    if (error instanceof DamagedRecord) return undefined;
    throw error;
  }
}

/** Students take turns, so that the shards differ in size by one at most. */
export const studentsOf = ({ classroom, shard }: Run): Student[] =>
  classroom.students.filter((_, i) => !shard || i % shard.count === shard.index - 1);

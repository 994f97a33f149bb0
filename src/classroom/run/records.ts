import { hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import type { Config } from '../../assignment/config';
// What `grade` keeps in DIR/records, from which all its other output is made.
import { writeWhole } from '../../common/new-file';
import { UsageError } from '../../common/usage-error';
import type { Drawing } from '../../figures/drawing';
import type { Report } from '../../grading/report';
import type { Work } from '../../intake/find-work';
import type { LayoutName } from '../download/layouts';
import { holderOf, type Student } from '../lists/student';
import type { Worksheet } from '../lists/worksheet';
import { resultShape } from './record-shapes';

export const RECORDS_FORMAT = 1;

export interface Shard {
  /** From 1. */
  index: number;
  count: number;
}

/** A class and the terms of its grading. Every shard of one run has the same. */
export interface Classroom {
  kit: { version: string; build: string };
  /** Missing for the kit's own. */
  course?: { title: string; version: string };
  seed: number;
  /** Whether the reports have the places of bugs. */
  where?: true;
  config: Config;
  layout: LayoutName;
  students: Student[];
  /** The ids in the download, which may be those of groups. Version 0.1.0 kept none. */
  senders?: string[];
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

export function readRecord<T>(path: string, shape: v.GenericSchema): T | undefined {
  if (!existsSync(path)) return undefined;
  const text = readFileSync(path, 'utf8');
  let stored: { formatVersion?: number } | undefined;
  try {
    stored = JSON.parse(text);
  } catch {
    // Reported below, like a record without a version.
  }
  const { formatVersion, ...record } = stored ?? {};
  if (Number(formatVersion) > RECORDS_FORMAT) {
    throw new UsageError(`${path} was written by a newer kmeans-kit. Update the kit to go on.`);
  }
  if (formatVersion === RECORDS_FORMAT && v.is(shape, record)) return record as T;
  throw new DamagedRecord(`${path} is damaged. Run the \`grade\` that wrote it again.`);
}

/** For what can be made again: a damaged record counts as none. */
export function readIfWhole<T>(path: string, shape: v.GenericSchema): T | undefined {
  try {
    return readRecord<T>(path, shape);
  } catch (error) {
    if (error instanceof DamagedRecord) return undefined;
    throw error;
  }
}

/** Whole or not at all, so that a run may be killed at any moment. */
export function writeRecord(path: string, record: object): void {
  writeWhole(path, JSON.stringify({ formatVersion: RECORDS_FORMAT, ...record }));
}

export const hasCode = ({ files }: Work): boolean => Object.keys(files).length > 0;

/** Code without a report is no result, or it would pass for graded and have no score. */
export function readResult(out: string, id: string): Result | undefined {
  const result = readIfWhole<Result>(resultPath(out, id), resultShape);
  if (!result || (hasCode(result.work) && !result.report)) return undefined;
  // Version 0.1.0 kept no list of the files.
  result.work.received ??= [];
  return result;
}

/** Hand-ins take turns, so that the shards differ in size by one at most. A group stays together. */
export function studentsOf({ classroom: { students }, shard }: Run): Student[] {
  const holders = [...new Set(students.map(holderOf))];
  const own = new Set(holders.filter((_, i) => !shard || i % shard.count === shard.index - 1));
  return students.filter((student) => own.has(holderOf(student)));
}

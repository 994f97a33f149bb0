import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fullMarks } from '../../assignment/config';
import { rounded } from '../../assignment/points';
import { sourceText } from '../../sandbox/source-text';
import { findColumn, requireColumn } from '../../table/columns';
import { readTable } from '../../table/file';
import { TableError, quoted, type Table } from '../../table/table';
import type { Classroom } from '../run/records';
import { directoryOf } from './directory';
import { titleOf, type Student } from './student';

export const OVERRIDES_FILE = 'overrides.csv';
export const OVERRIDES_HEADER = 'student,points,reason,marker\n';

/** A marker's decision. It takes the place of the whole score, marks and late penalty included. */
export interface Override {
  points: number | 'excused';
  reason: string;
  marker: string;
}

/** NaN for such as "+5" or "80%", each of which could mean something else. */
export function plainPoints(cell: string): number {
  const text = cell.normalize('NFKC').trim();
  const isPlain = /^(\d+|\d*\.\d+|\d+,\d\d?)$/.test(text);
  return isPlain ? rounded(Number(text.replace(',', '.'))) : NaN;
}

function pointsIn(cell: string, total: number, where: string): Override['points'] {
  if (/^(ex|excused?)$/i.test(cell.normalize('NFKC').trim())) return 'excused';
  if (plainPoints(cell) <= total) return plainPoints(cell);
  throw new TableError(
    `${where}: the points are ${quoted(cell)}, but must be the whole new score, from 0 to ${total}, or "excused".`,
  );
}

/** By student id. A line that cannot be applied is an error, never skipped. */
export function readOverrides(
  table: Table,
  students: readonly Student[],
  total: number,
): Map<string, Override> {
  const who = requireColumn(table, 'student', 'id', 'name');
  const id = findColumn(table, 'id') ?? who;
  const points = requireColumn(table, 'points', 'score', 'points or excused');
  const [reason, marker] = ['reason', 'marker'].map((name) => findColumn(table, name));
  const directory = directoryOf(students);
  const overrides = new Map<string, Override>();
  for (const { line, cells } of table.rows) {
    const where = `${table.name}, line ${line}`;
    const text = (j: number | undefined): string => (j === undefined ? '' : cells[j].trim());
    const student = directory.require(text(id) || text(who), where);
    if (overrides.has(student.id)) {
      throw new TableError(`${where} is a second line for ${titleOf(student)}. Keep one.`);
    }
    const why = text(reason);
    if (table.delimiter === ',' && reason === points + 1 && /^\d\d?$/.test(why)) {
      throw new TableError(
        `${where}: the reason is ${quoted(why)}. If those are decimals, write ${text(points)}.${why}.`,
      );
    }
    const decided = pointsIn(cells[points], total, where);
    overrides.set(student.id, { points: decided, reason: why, marker: text(marker) });
  }
  return overrides;
}

/** Those in the folder of a class's grades. */
export function overridesIn(out: string, { students, config }: Classroom): Map<string, Override> {
  const path = join(out, OVERRIDES_FILE);
  if (!existsSync(path) || sourceText(readFileSync(path)).trim() === '') return new Map();
  return readOverrides(readTable(path), students, fullMarks(config));
}

import { parseNumber } from '../../table/cell';
import { findColumn, looseName } from '../../table/columns';
import { TableError, isFilled, type Row, type Table } from '../../table/table';
import { formatCsv } from '../../table/write';
import { rounded } from '../points';
import type { Student } from '../student';
import { parseTime } from '../times';
import type { Person } from './people';
import { enrol } from './roster';

/** Moodle's grading worksheet. Its headers are in the site's language, so its shape is read too. */
export interface Worksheet {
  table: Table;
  /** Columns. */
  grade: number;
  maximum: number;
  time?: number;
  comments?: number;
}

const participantOf = ({ cells }: Row): string | undefined => /^\D+(\d+)\s*$/.exec(cells[0])?.[1];
const markOf = (cell: string): ',' | '.' => (/,\d{1,2}\s*$/.test(cell) ? ',' : '.');
const numberIn = (cell: string): number => parseNumber(cell, markOf(cell));

export function readWorksheet(table: Table): Worksheet {
  const { name, rows, columns } = table;
  const isMaximum = (_: string, j: number): boolean =>
    j > 2 && rows.every(({ cells }) => numberIn(cells[j]) > 0 && cells[j] === rows[0].cells[j]);
  const maximum = findColumn(table, 'Maximum Grade') ?? columns.findLastIndex(isMaximum);
  const odd = rows.find((row) => !participantOf(row));
  if (odd || rows.length === 0 || !isMaximum('', maximum)) {
    throw new TableError(
      `${name}${odd ? `, line ${odd.line},` : ''} is not as in a Moodle grading worksheet, whose rows ` +
        'start like "Participant 123" and have a maximum grade in points.',
    );
  }
  // "Last modified (submission)" comes before "Last modified (grade)", and comments after both.
  const dates = [...columns.keys()].filter((j) => j > maximum && /[)）]$/.test(columns[j]));
  const time = findColumn(table, 'Last modified (submission)') ?? dates.at(-2);
  const last = dates.at(-1) === columns.length - 2 ? columns.length - 1 : undefined;
  const grade = findColumn(table, 'Grade') ?? maximum - 1;
  return { table, grade, maximum, time, comments: findColumn(table, 'Feedback comments') ?? last };
}

/** The worksheet is a roster too, and has the hand-in times. */
export function applyWorksheet(students: readonly Student[], sheet: Worksheet): Student[] {
  const { rows, name } = sheet.table;
  // Blind marking leaves the names out, and the second column is then another.
  const names = new Set(students.map((student) => looseName(student.name)));
  const isNamed = rows.some(({ cells }) => names.has(looseName(cells[1])));
  const people = rows.map((row): Person => {
    const addresses = row.cells.filter((cell) => /^[^\s@]+@[^\s@]+$/.test(cell));
    return {
      row,
      name: isNamed ? row.cells[1].trim() : '',
      ids: [participantOf(row)!, ...addresses],
    };
  });
  const byId = new Map(students.map((student) => [student.id, student]));
  const pairs = new Map<Person, Student>();
  for (const person of people) {
    const student = byId.get(person.ids[0]);
    if (!student) continue;
    pairs.set(person, student);
    if (sheet.time !== undefined) student.time = parseTime(person.row.cells[sheet.time]);
  }
  // Moodle takes a grade only on a row of its own worksheet.
  const onSheet = new Set(pairs.values());
  for (const student of students) if (!onSheet.has(student)) student.isUnlinked = true;
  return enrol(students, people, pairs, name);
}

/** The worksheet with each of `scores`, by id, scaled from `total` to Moodle's maximum. */
export function filledWorksheet(
  { table, grade, maximum, comments }: Worksheet,
  scores: ReadonlyMap<string, number>,
  total: number,
): string {
  const rows = table.rows.map((row) => {
    const cells = [...row.cells];
    const score = scores.get(participantOf(row)!);
    if (score === undefined) return cells;
    const most = numberIn(cells[maximum]);
    const scaled = Math.min(most, rounded((score * most) / total));
    cells[grade] = scaled.toFixed(2).replace('.', markOf(cells[maximum]));
    if (comments !== undefined && !isFilled(cells[comments])) {
      cells[comments] = 'See feedback.html.';
    }
    return cells;
  });
  return formatCsv([table.header!.cells, ...rows], table.delimiter);
}

import { parseTime } from '../../assignment/times';
import { requireColumn } from '../../table/columns';
import { TableError, isFilled, quoted, type Table } from '../../table/table';
import { matchPeople, peopleIn } from './people';
import type { Student } from './student';

const TIME_COLUMNS = ['time', 'submitted', 'submitted at', 'submission time', 'timestamp', 'date'];

const YEAR_LAST = /^\s*(\d\d?)[-/.](\d\d?)[-/.](\d{4}),?/;

/** Spreadsheets put the year last. The column is then read only if some day is past the 12th. */
function yearFirst(cells: readonly string[]): (cell: string) => string {
  const exceeds = (part: number): boolean =>
    cells.some((cell) => Number(YEAR_LAST.exec(cell)?.[part]) > 12);
  if (exceeds(1) === exceeds(2)) return (cell) => cell;
  const order = exceeds(1) ? '$3-$2-$1' : '$3-$1-$2';
  return (cell) => cell.replace(YEAR_LAST, order);
}

/** The hand-in times of a `--times` file, and the lines that name no one student. */
export function readTimes(
  students: readonly Student[],
  table: Table,
): { times: Map<Student, string>; unmatched: number[] } {
  const column = requireColumn(table, ...TIME_COLUMNS);
  const people = peopleIn(table).filter(({ row }) => isFilled(row.cells[column]));
  const pairs = matchPeople(students, people, table.name);
  const reorder = yearFirst(people.map(({ row }) => row.cells[column]));
  const times = new Map<Student, string>();
  for (const [{ row }, student] of pairs) {
    const cell = row.cells[column];
    // A date alone would leave open on which side of the deadline it falls.
    const time = /\d:\d\d/.test(cell) ? parseTime(reorder(cell)) : undefined;
    if (!time) {
      throw new TableError(
        `${table.name}, line ${row.line}: ${quoted(cell)} is not a clear date and time. Write it like 2027-01-15 23:59.`,
      );
    }
    times.set(student, time);
  }
  return { times, unmatched: people.filter((each) => !pairs.has(each)).map(({ row }) => row.line) };
}

import { rounded } from '../../assignment/points';
import { parseNumber } from '../../table/cell';
import { findColumn } from '../../table/columns';
import { TableError, type Row, type Table } from '../../table/table';
import { formatCsv, isFormula } from '../../table/write';

/** Moodle's grading worksheet. Its headers are in the site's language, so its shape is read too. */
export interface Worksheet {
  table: Table;
  /** Columns. */
  grade: number;
  maximum: number;
  time?: number;
  comments?: number;
}

export const participantOf = ({ cells }: Row): string | undefined =>
  /^\D+(\d+)\s*$/.exec(cells[0])?.[1];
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

const OUR_COMMENT = 'See feedback.html.';

/** Moodle would show the apostrophe that keeps a comment from being a formula, so words go first. */
function commentOf(old: string, isGraded: boolean): string {
  if (!isGraded) return isFormula(old) ? `Comment: ${old}` : old;
  return old.startsWith(OUR_COMMENT) ? old : `${OUR_COMMENT} ${old}`.trim();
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
    if (comments !== undefined) cells[comments] = commentOf(cells[comments], score !== undefined);
    if (score === undefined) return cells;
    const most = numberIn(cells[maximum]);
    const scaled = Math.min(most, rounded((score * most) / total));
    cells[grade] = scaled.toFixed(2).replace('.', markOf(cells[maximum]));
    return cells;
  });
  return formatCsv([table.header!.cells, ...rows], table.delimiter);
}

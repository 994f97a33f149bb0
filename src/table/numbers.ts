import { isMissing, parseNumber, unitOf } from './cell';
import { TableError, quoted, type DecimalMark, type Row, type Table } from './table';

export interface NumberColumn {
  /** One for each row: NaN where the cell is missing or is a stray. */
  values: number[];
  /** The rows whose cell holds something other than a number. */
  strays: Row[];
}

/** How many telling cells settle a question about a column. */
const ENOUGH_VOTES = 101;

/** Reads a column in its own convention. Throws where "1,234" could be either of two numbers. */
export function readNumbers(table: Table, column: number): NumberColumn {
  const mark = table.decimalMark ?? decimalMarkOf(table, column);
  let hasUnits = false;
  const values = table.rows.map(({ cells }) => {
    hasUnits ||= unitOf(cells[column]) !== '';
    return parseNumber(cells[column], mark);
  });
  if (hasUnits) rejectOddUnits(table.rows, column, values);
  const strays = table.rows.filter(
    (row, i) => Number.isNaN(values[i]) && !isMissing(row.cells[column]),
  );
  return { values, strays };
}

/** Like `readNumbers`, but a stray is an error. A missing cell gives NaN. */
export function requireNumbers(table: Table, column: number): number[] {
  const { values, strays } = readNumbers(table, column);
  if (strays.length === 0) return values;
  const [{ line, cells }] = strays;
  throw new TableError(
    `${table.name}, line ${line}: ${quoted(cells[column])} in column ${quoted(table.columns[column])} ` +
      'is not a number like the others. Correct the cell, or empty it.',
  );
}

/** The column's own cells decide, then the other columns', then the file's delimiter. */
function decimalMarkOf(table: Table, column: number): DecimalMark {
  const own = votes(table, column);
  if (own.lead !== 0) return own.lead > 0 ? '.' : ',';
  if (!own.doubtful) return '.';

  const leads = table.columns.map((_, other) => votes(table, other).lead);
  const [points, commas] = [leads.some((lead) => lead > 0), leads.some((lead) => lead < 0)];
  if (points !== commas) return points ? '.' : ',';
  if (table.delimiter === ',') return '.';

  const cell = own.doubtful.cells[column];
  throw new AmbiguousNumberError(
    `${table.name}, line ${own.doubtful.line}: ${quoted(cell)} in column ${quoted(table.columns[column])} ` +
      `could be ${parseNumber(cell, '.')} or ${parseNumber(cell, ',')}. ` +
      'Save the numbers without thousands separators, or with a fourth decimal.',
  );
}

export class AmbiguousNumberError extends TableError {}

/** By how many cells the decimal point leads the comma, and the first cell that fits both. */
function votes({ rows }: Table, column: number): { lead: number; doubtful?: Row } {
  let lead = 0;
  let doubtful: Row | undefined;
  for (const row of rows) {
    const cell = row.cells[column];
    if (!/[.,]\d/.test(cell)) continue;
    const withPoint = !Number.isNaN(parseNumber(cell, '.'));
    const withComma = !Number.isNaN(parseNumber(cell, ','));
    if (withPoint && withComma) doubtful ??= row;
    lead += Number(withPoint) - Number(withComma);
    if (Math.abs(lead) >= ENOUGH_VOTES) break;
  }
  return { lead, doubtful };
}

/** "15%" among fractions, or "€5" among dollars, is not on the scale of its column. */
function rejectOddUnits(rows: readonly Row[], column: number, values: number[]): void {
  const units = rows.map(({ cells }, i) => (values[i] ? unitOf(cells[column]) : undefined));
  if (!units.some(Boolean)) return;
  // A bare amount among prices is one more price.
  const bareCounts = units.includes('%');
  const counted = units.map((unit) => (unit === '' && !bareCounts ? undefined : unit));
  const counts = new Map<string, number>();
  for (const unit of counted) if (unit !== undefined) counts.set(unit, (counts.get(unit) ?? 0) + 1);
  const [[usual]] = [...counts].sort((a, b) => b[1] - a[1]);
  counted.forEach((unit, i) => {
    if (unit !== undefined && unit !== usual) values[i] = NaN;
  });
}

import { isMissing, parseNumber, unitOf } from './cell';
import { cellAt, widthAt, type Cells } from './cells';
import { withBody } from './parse';
import { TableError, quoted, type DecimalMark, type Sheet, type Table } from './table';

export interface NumberColumn {
  /** One for each row: NaN where the cell is missing or is a stray. */
  values: Float64Array;
  /** The indices of the rows whose cell holds something other than a number. */
  strays: number[];
}

/** So that a table is packed once, however many of its columns are read. */
const sheets = new WeakMap<Table, Sheet>();

/** How many telling cells settle a question about a column. */
const ENOUGH_VOTES = 101;

/** Reads a column in its own convention. Throws where "1,234" could be either of two numbers. */
export function readNumbers(from: Sheet | Table, column: number): NumberColumn {
  const table = 'body' in from ? from : sheets.getOrInsertComputed(from, withBody);
  const mark = table.decimalMark ?? decimalMarkOf(table, column);
  const { body } = table;
  const values = new Float64Array(body.lines.length);
  const markCode = mark.charCodeAt(0);
  let hasUnits = false;
  for (let i = 0; i < values.length; i++) {
    values[i] = shortNumberAt(body, i, column, markCode);
    if (!Number.isNaN(values[i])) continue;
    const cell = cellAt(body, i, column);
    hasUnits ||= unitOf(cell) !== '';
    values[i] = parseNumber(cell, mark);
  }
  if (hasUnits) rejectOddUnits(body, column, values);
  const strays: number[] = [];
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i]) && !isMissing(cellAt(body, i, column))) strays.push(i);
  }
  return { values, strays };
}

const [MINUS, ZERO] = [...'-0'].map((character) => character.charCodeAt(0));
/** Whole numbers of this many digits are exact, so one division rounds as `Number` does. */
const EXACT_DIGITS = 15;

/** A number such as -12.5, read in place, since most cells of a long table are such. Else NaN. */
function shortNumberAt(cells: Cells, i: number, column: number, mark: number): number {
  if (column >= widthAt(cells, i)) return NaN;
  const { text, starts, firsts } = cells;
  const end = starts[firsts[i] + column + 1] - 1;
  let at = starts[firsts[i] + column];
  const sign = text.charCodeAt(at) === MINUS ? -1 : 1;
  if (sign < 0) at++;
  if (at === end || end - at > EXACT_DIGITS) return NaN;
  let digits = 0;
  let divisor = 0;
  for (; at < end; at++) {
    const code = text.charCodeAt(at);
    if (code >= ZERO && code <= ZERO + 9) {
      digits = 10 * digits + (code - ZERO);
      divisor *= 10;
    } else if (code === mark && divisor === 0 && at + 1 < end) divisor = 1;
    else return NaN;
  }
  return (sign * digits) / (divisor || 1);
}

/** Like `readNumbers`, but a stray is an error. A missing cell gives NaN. */
export function requireNumbers(table: Table, column: number): number[] {
  const { values, strays } = readNumbers(table, column);
  if (strays.length === 0) return [...values];
  const { line, cells } = table.rows[strays[0]];
  throw new TableError(
    `${table.name}, line ${line}: ${quoted(cells[column])} in column ${quoted(table.columns[column])} ` +
      'is not a number like the others. Correct the cell, or empty it.',
  );
}

/** The column's own cells decide, then the other columns', then the file's delimiter. */
function decimalMarkOf(table: Sheet, column: number): DecimalMark {
  const own = votes(table, column);
  if (own.lead !== 0) return own.lead > 0 ? '.' : ',';
  if (own.doubtful === undefined) return '.';

  const leads = table.columns.map((_, other) => votes(table, other).lead);
  const [points, commas] = [leads.some((lead) => lead > 0), leads.some((lead) => lead < 0)];
  if (points !== commas) return points ? '.' : ',';
  if (table.delimiter === ',') return '.';

  const cell = cellAt(table.body, own.doubtful, column);
  throw new AmbiguousNumberError(
    `${table.name}, line ${table.body.lines[own.doubtful]}: ${quoted(cell)} in column ${quoted(table.columns[column])} ` +
      `could be ${parseNumber(cell, '.')} or ${parseNumber(cell, ',')}. ` +
      'Save the numbers without thousands separators, or with a fourth decimal.',
  );
}

export class AmbiguousNumberError extends TableError {}

/** By how many cells the decimal point leads the comma, and the first row that fits both. */
function votes({ body }: Sheet, column: number): { lead: number; doubtful?: number } {
  let lead = 0;
  let doubtful: number | undefined;
  for (let i = 0; i < body.lines.length; i++) {
    const cell = cellAt(body, i, column);
    if (!/[.,]\d/.test(cell)) continue;
    const withPoint = !Number.isNaN(parseNumber(cell, '.'));
    const withComma = !Number.isNaN(parseNumber(cell, ','));
    if (withPoint && withComma) doubtful ??= i;
    lead += Number(withPoint) - Number(withComma);
    if (Math.abs(lead) >= ENOUGH_VOTES) break;
  }
  return { lead, doubtful };
}

/** "15%" among fractions, or "€5" among dollars, is not on the scale of its column. */
function rejectOddUnits(body: Cells, column: number, values: Float64Array): void {
  const units = Array.from(values, (value, i) =>
    value ? unitOf(cellAt(body, i, column)) : undefined,
  );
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

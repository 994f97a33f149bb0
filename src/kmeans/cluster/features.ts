import { isMissing, looksNumeric } from '../../table/cell';
import { cellAt, findCell, rowAt } from '../../table/cells';
import { findColumn, requireColumn } from '../../table/columns';
import { readNumbers, type NumberColumn } from '../../table/numbers';
import { TableError, quoted, type Sheet } from '../../table/table';
import { isDateColumn } from './dates';
import { isIdColumn } from './ids';

export interface Feature extends NumberColumn {
  column: number;
}

export interface LeftOut {
  column: string;
  reason: string;
}

const MAX_FEATURES = 1000;
/** A column in which more than this share of the filled cells are words is text. */
const MOST_STRAYS = 0.2;
/** What this command calls the column that it adds. */
const EARLIER_RESULT = /^cluster( \d+)?$/;

/** The columns to cluster on: those in `list`, or else every one that measures something. */
export function pickFeatures(
  table: Sheet,
  list: string | undefined,
  truth: number | undefined,
): { features: Feature[]; leftOut: LeftOut[] } {
  const asked = list === undefined ? undefined : columnsIn(table, list);
  if (truth !== undefined && asked?.includes(truth)) {
    throw new TableError(
      `${quoted(table.columns[truth])} is in both --columns and --truth, ` +
        'which would hand k-means the answer. Take it out of --columns.',
    );
  }

  const features: Feature[] = [];
  const leftOut: LeftOut[] = [];
  for (const column of asked ?? table.columns.keys()) {
    const name = table.columns[column];
    const read = column === truth ? 'the --truth column' : readFeature(table, column);
    const reason = typeof read === 'string' ? read : asked ? undefined : whyUnfit(table, read);
    if (reason && asked) {
      throw new TableError(
        `${table.name}: column ${quoted(name)} is ${reason}. k-means needs numbers.`,
      );
    }
    if (reason) leftOut.push({ column: name, reason });
    else features.push(read as Feature);
    if (features.length > MAX_FEATURES) {
      throw new TableError(
        `${table.name} has more than ${MAX_FEATURES} numeric columns, which is the limit. Pick some with --columns.`,
      );
    }
  }
  if (features.length === 0) throw nothingToCluster(table, leftOut);
  return { features, leftOut };
}

/** Splits the list at its commas, except where a column's own name has one. */
function columnsIn(table: Sheet, list: string): number[] {
  const parts = list.split(',').filter((part) => part.trim() !== '');
  if (parts.length === 0)
    throw new TableError('--columns needs names, such as --columns age,income.');
  const mostParts = Math.max(...table.columns.map((name) => name.split(',').length));
  const columns = new Set<number>();
  while (parts.length > 0) {
    const isOneName = (count: number): boolean => {
      const column = findColumn(table, parts.slice(0, count).join(','));
      return column !== undefined && table.columns[column].split(',').length === count;
    };
    let count = Math.min(mostParts, parts.length);
    while (count > 1 && !isOneName(count)) count--;
    columns.add(requireColumn(table, parts.splice(0, count).join(',')));
  }
  return [...columns];
}

export function gapsIn(values: Float64Array): number {
  let gaps = 0;
  for (let i = 0; i < values.length; i++) if (Number.isNaN(values[i])) gaps++;
  return gaps;
}

/** The column's numbers, or what it is instead. */
function readFeature(table: Sheet, column: number): Feature | string {
  if (findCell(table.body, column, (cell) => !isMissing(cell)) < 0) return 'empty';
  if (findCell(table.body, column, looksNumeric) < 0) return 'text';
  const { values, strays } = readNumbers(table, column);
  const numbers = values.length - gapsIn(values);
  const allowed = Math.max(numbers > 1 ? 1 : 0, MOST_STRAYS * (numbers + strays.length));
  if (strays.length <= allowed) return { column, values, strays };
  const { line, cells } = rowAt(table.body, strays[0]);
  return `partly text, such as ${quoted(cells[column])} in line ${line}`;
}

function whyUnfit(table: Sheet, { column, values }: Feature): string | undefined {
  const numbers = gapsIn(values) > 0 ? values.filter(Number.isFinite) : values;
  if (EARLIER_RESULT.test(table.columns[column])) return 'an earlier clustering';
  if (numbers.length < values.length / 2) return 'mostly empty';
  if (numbers.every((value) => value === numbers[0])) return 'constant';
  if (isDateColumn(table, column, numbers)) return 'dates or years';
  return isIdColumn(table, column, numbers) ? 'row ids or codes' : undefined;
}

function nothingToCluster(table: Sheet, leftOut: readonly LeftOut[]): TableError {
  const reasons = leftOut
    .slice(0, 20)
    .map(({ column, reason }) => `\n  ${quoted(column)}: ${reason}`);
  const isSpaced = table.columns.length === 1 && /\d\s+[-\d]/.test(cellAt(table.body, 0, 0));
  const advice = isSpaced
    ? 'Its cells seem to be separated by spaces. Save it with commas, semicolons or tabs.'
    : 'k-means needs numbers that vary. --columns picks a column that was left out.';
  return new TableError(`${table.name} has no column to cluster on.${reasons.join('')}\n${advice}`);
}

import type { Cells, Row } from './cells';

export type { Row };

export type DecimalMark = '.' | ',';

/** All of a table but its rows. */
export interface Frame {
  /** What messages call the file. */
  name: string;
  delimiter: string;
  /** The column names, trimmed. A column that has none is called "column 3" or the like. */
  columns: string[];
  /** Missing when the file starts straight away with numbers. */
  header?: Row;
  /** Titles and notes over the header. */
  above: Row[];
  /** A row of totals under the data. */
  below: Row[];
  /** Set this to say how the numbers are written, where the file itself does not show it. */
  decimalMark?: DecimalMark;
}

/** A table whose cells are read as they are needed, so it may be long. */
export interface Sheet extends Frame {
  body: Cells;
}

export interface Table extends Frame {
  /** The rows that are not blank, each with one cell for every column. */
  rows: Row[];
}

/** A file that cannot be read as it stands. The message names the cause and the fix. */
export class TableError extends Error {}

export const isFilled = (cell: string): boolean => cell.trim() !== '';

/** A cell in quotation marks, short enough for a message. */
export function quoted(cell: string): string {
  const text = cell.trim();
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

import Papa from 'papaparse';
import { plainText } from '../common/plain-text';

export type Cell = string | number | undefined;

/** What a spreadsheet would work out, unless it is only a signed number such as -1,5 or -$3. */
const FORMULA =
  /^(?![ ]*[-+]\p{Sc}?(?:[\d.,][\d.,'’ \u00A0\u202F]*(?:e[-+]?\d+)?)?[\p{Sc}%]?$)(?:\s*[-+=@＝＋－＠]|[\t\r])/iu;

/** Cells that need neither quotes nor an apostrophe. Most of a large table is such cells. */
const HARMLESS = /-?\d[\d.]*|\w*/;
const HARMLESS_CELL = new RegExp(`^(?:${HARMLESS.source})$`);

/** A CSV file is often shown in a terminal. */
const withoutEscapes = (cell: Cell): Cell =>
  typeof cell === 'string' ? cell.split('\r\n').map(plainText).join('\r\n') : cell;

export const isFormula = (cell: string): boolean => FORMULA.test(cell);

/** Matches a line of cells that can be written as they are. */
export const harmlessLine = (delimiter: string): RegExp =>
  // With the lookahead no cell is tried twice, which would take exponential time.
  new RegExp(`^(?:(?=((?:${HARMLESS.source})(?:${RegExp.escape(delimiter)}|$)))\\1)*$`);

/** Text beyond ASCII starts with a byte-order mark, without which Excel garbles it. */
export const markFor = (text: string): string => (/[\u0080-\uFFFF]/.test(text) ? '\uFEFF' : '');

export function formatCsv(rows: readonly (readonly Cell[])[], delimiter = ','): string {
  const text = `${rows.map((row) => formatRow(row, delimiter)).join('\n')}\n`;
  return markFor(text) + text;
}

/** A line of CSV in which no cell is a formula: such a cell gets an apostrophe in front. */
export function formatRow(row: readonly Cell[], delimiter: string): string {
  if (row.every((cell) => HARMLESS_CELL.test(`${cell}`))) return row.join(delimiter);
  const options = {
    delimiter,
    escapeFormulae: FORMULA,
    // A spreadsheet that is set to another delimiter would start a new cell there.
    quotes: (cell: Cell) => typeof cell === 'string' && /[;\t]/.test(cell),
  };
  return Papa.unparse([row.map(withoutEscapes)], options);
}

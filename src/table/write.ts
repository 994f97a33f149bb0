import Papa from 'papaparse';
import { plainText } from '../common/plain-text';

export type Cell = string | number | undefined;

/** What a spreadsheet would work out, unless it is only a signed number such as -1,5 or -$3. */
const FORMULA =
  /^(?![ ]*[-+]\p{Sc}?(?:[\d.,][\d.,'’ \u00A0\u202F]*(?:e[-+]?\d+)?)?[\p{Sc}%]?$)(?:\s*[-+=@＝＋－＠]|[\t\r])/iu;

/** Cells that need neither quotes nor an apostrophe. Most of a large table is such cells. */
const HARMLESS = /^(?:-?\d[\d.]*|\w*)$/;

/** A CSV file is often shown in a terminal. */
const withoutEscapes = (cell: Cell): Cell =>
  typeof cell === 'string' ? cell.split('\r\n').map(plainText).join('\r\n') : cell;

export const isFormula = (cell: string): boolean => FORMULA.test(cell);

/**
 * CSV text in which no cell is a formula: such a cell gets an apostrophe in front.
 * Text beyond ASCII starts with a byte-order mark, without which Excel garbles it.
 */
export function formatCsv(rows: readonly (readonly Cell[])[], delimiter = ','): string {
  const options = {
    delimiter,
    escapeFormulae: FORMULA,
    // A spreadsheet that is set to another delimiter would start a new cell there.
    quotes: (cell: Cell) => typeof cell === 'string' && /[;\t]/.test(cell),
  };
  const lines = rows.map((row) =>
    row.every((cell) => HARMLESS.test(`${cell}`))
      ? row.join(delimiter)
      : Papa.unparse([row.map(withoutEscapes)], options),
  );
  const text = `${lines.join('\n')}\n`;
  return /[\u0080-\uFFFF]/.test(text) ? `\uFEFF${text}` : text;
}

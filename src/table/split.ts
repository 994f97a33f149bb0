import Papa from 'papaparse';
import { TableError, isFilled, type Row } from './table';

/** In a tie the earlier wins: commas also turn up inside numbers and sentences. */
const DELIMITERS = ['\t', ';', ',', '|'];
/** Excel's way to name the delimiter. */
const SEP_LINE = /^"?sep=(.)"?[,;\t]*$/i;
const CODE_FENCE = /^```\w*$/;
/** How many rows are looked at to learn the shape of a table. */
export const SAMPLE_ROWS = 60;

export const MAX_LINES = 1_000_000;
const MAX_CELLS = 12_000_000;

/** Cuts text into the rows that are not blank, and those into cells. */
export function splitRows(source: string, name: string): { delimiter: string; rows: Row[] } {
  const text = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const [firstLine] = text.split('\n', 1);
  const delimiter = SEP_LINE.exec(firstLine)?.[1] ?? likeliestDelimiter(text);
  refuseHuge(text, delimiter, name);

  const { data, errors } = parse(text, delimiter);
  const rows: Row[] = [];
  const mayWrap = text.includes('"');
  let line = 1;
  for (const [i, cells] of data.entries()) {
    if (i === errors[0]?.row) {
      throw new TableError(
        `${name}, line ${line}: a cell starts with a quotation mark but does not end with one. ` +
          'Close it, and write each quotation mark inside it twice.',
      );
    }
    const isMarkup =
      (i === 0 && SEP_LINE.test(firstLine)) || (cells.length === 1 && CODE_FENCE.test(cells[0]));
    if (!isMarkup && cells.some(isFilled)) rows.push({ line, cells });
    line += 1 + (mayWrap ? count(cells.join(''), '\n') : 0);
  }
  return { delimiter, rows };
}

function parse(text: string, delimiter: string, preview = 0): Papa.ParseResult<string[]> {
  return Papa.parse(tightenQuotes(text, delimiter), { delimiter, newline: '\n', preview });
}

/** People type `a, "b, c"`, but in CSV a quotation mark counts only at the very start of a cell. */
function tightenQuotes(text: string, delimiter: string): string {
  if (!DELIMITERS.includes(delimiter) || !text.includes(`${delimiter} "`)) return text;
  const edge = `[${delimiter}\\n]`;
  const quotedCell = new RegExp(`(?<=^|${edge}) *("[^"]*(?:""[^"]*)*") *(?=$|${edge})`, 'g');
  return text.replace(quotedCell, '$1');
}

/** The delimiter that cuts the largest share of rows into the same number of cells. */
function likeliestDelimiter(text: string): string {
  const start = text.slice(0, 1_000_000);
  const scores = DELIMITERS.map((delimiter) => {
    const widths = parse(start, delimiter, SAMPLE_ROWS).data.map((cells) => cells.length);
    const split = widths.filter((width) => width > 1);
    const alike = split.map((width) => split.filter((other) => other === width).length);
    // One semicolon in a list of names does not make a table of it.
    const isRare = widths[0] === 1 && split.length === 1;
    return isRare || split.length === 0 ? 0 : (split.length + Math.max(...alike)) / widths.length;
  });
  const best = Math.max(...scores);
  return best === 0 ? ',' : DELIMITERS[scores.indexOf(best)];
}

function refuseHuge(text: string, delimiter: string, name: string): void {
  const lines = count(text.trimEnd(), '\n', MAX_LINES + SAMPLE_ROWS);
  const tooLong = lines >= MAX_LINES + SAMPLE_ROWS;
  if (!tooLong && lines + count(text, delimiter, MAX_CELLS) < MAX_CELLS) return;
  const [limit, unit] = tooLong ? [MAX_LINES, 'rows'] : [MAX_CELLS, 'cells'];
  throw new TableError(
    `${name} has more than ${limit.toLocaleString('en')} ${unit}, which is the limit. ` +
      'Save a sample of its rows, or only the columns that you need.',
  );
}

function count(text: string, character: string, most = Infinity): number {
  let found = 0;
  for (let at = text.indexOf(character); at >= 0 && found < most; found++) {
    at = text.indexOf(character, at + 1);
  }
  return found;
}

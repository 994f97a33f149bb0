import { QUOTED, cellAt, widthAt, type Cells } from './cells';
import { TableError, isFilled } from './table';

/** In a tie the earlier wins: commas also turn up inside numbers and sentences. */
const DELIMITERS = ['\t', ';', ',', '|'];
/** Excel's way to name the delimiter. */
const SEP_LINE = /^"?sep=(.)"?[,;\t]*$/i;
const CODE_FENCE = /^```\w*$/;
const QUOTED_HERE = new RegExp(QUOTED, 'y');
const EACH_QUOTED = new RegExp(`(?<=^|[${DELIMITERS.join('')}\\n])${QUOTED.source}`, 'g');
const [NEWLINE, QUOTE, SPACE] = [...'\n" '].map((character) => character.charCodeAt(0));
/** How many rows are looked at to learn the shape of a table. */
export const SAMPLE_ROWS = 60;

export const MAX_LINES = 1_000_000;
const MAX_CELLS = 12_000_000;

/** Cuts text into the rows that are not blank, and those into cells. */
export function splitRows(source: string, name: string): { delimiter: string; all: Cells } {
  const text = source.replace(/^\uFEFF/, '').replace(/\r\n?/g, '\n');
  const named = SEP_LINE.exec(text.split('\n', 1)[0])?.[1];
  const delimiter = named ?? likeliestDelimiter(text);
  const rest = named ? text.replace(/.*/, '') : text;
  return { delimiter, all: cut(rest, delimiter, name) };
}

export function cut(text: string, delimiter: string, name: string): Cells {
  const cells = roomFor(text, delimiter, name);
  const { lines, firsts, starts } = cells;
  const between = delimiter.charCodeAt(0);
  const endsCell = (at: number): boolean =>
    at >= text.length || text.charCodeAt(at) === between || text.charCodeAt(at) === NEWLINE;

  let rows = 0;
  for (let at = 0, line = 1; at < text.length; line++) {
    let next = firsts[rows];
    lines[rows] = line;
    do {
      starts[next++] = at;
      const first = text.charCodeAt(at);
      if (first === QUOTE || first === SPACE) {
        QUOTED_HERE.lastIndex = at;
        if (QUOTED_HERE.test(text) && endsCell(QUOTED_HERE.lastIndex)) {
          line += count(text.slice(at, QUOTED_HERE.lastIndex), '\n');
          at = QUOTED_HERE.lastIndex;
        } else if (first === QUOTE) throw unclosed(name, lines[rows]);
      }
      while (!endsCell(at)) at++;
    } while (text.charCodeAt(at++) === between);
    starts[next++] = at;
    firsts[rows + 1] = next;
    if (hasContent(cells, rows)) rows++;
  }
  return { text, starts, lines: lines.subarray(0, rows), firsts: firsts.subarray(0, rows + 1) };
}

function hasContent(cells: Cells, i: number): boolean {
  const width = widthAt(cells, i);
  if (width === 1 && CODE_FENCE.test(cellAt(cells, i, 0))) return false;
  for (let column = 0; column < width; column++) {
    if (isFilled(cellAt(cells, i, column))) return true;
  }
  return false;
}

const unclosed = (name: string, line: number): TableError =>
  new TableError(
    `${name}, line ${line}: a cell starts with a quotation mark but does not end with one. ` +
      'Close it, and write each quotation mark inside it twice.',
  );

/** The delimiter that cuts the largest share of rows into the same number of cells. */
function likeliestDelimiter(text: string): string {
  const lines = text.slice(0, 1_000_000).replace(EACH_QUOTED, '').split('\n', SAMPLE_ROWS);
  const scores = DELIMITERS.map((delimiter) => {
    // Tabs that line up columns come in runs of any length.
    const widths = lines.map((line) => line.split(delimiter === '\t' ? /\t+/ : delimiter).length);
    const split = widths.filter((width) => width > 1);
    const alike = split.map((width) => split.filter((other) => other === width).length);
    // One semicolon in a list of names does not make a table of it.
    const isRare = widths[0] === 1 && split.length === 1;
    return isRare || split.length === 0 ? 0 : (split.length + Math.max(...alike)) / widths.length;
  });
  const best = Math.max(...scores);
  return best === 0 ? ',' : DELIMITERS[scores.indexOf(best)];
}

/** Empty lists that are long enough for the text, unless it is past the limits. */
function roomFor(text: string, delimiter: string, name: string): Cells {
  const lines = count(text.trimEnd(), '\n', MAX_LINES + SAMPLE_ROWS);
  const tooLong = lines >= MAX_LINES + SAMPLE_ROWS;
  const cells = tooLong ? Infinity : lines + count(text, delimiter, MAX_CELLS);
  if (cells < MAX_CELLS) {
    // The last line has no line end, and blank ones may follow it.
    const rows = lines + 2;
    const [firsts, starts] = [new Uint32Array(rows + 1), new Uint32Array(cells + rows + 2)];
    return { text, lines: new Uint32Array(rows), firsts, starts };
  }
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

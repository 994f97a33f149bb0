export interface Row {
  /** Where the row starts in the file, counting from 1. */
  line: number;
  /** As the file has them, spaces included. */
  cells: string[];
}

/** Rows as places in their text. A string for each cell would take ten times the memory. */
export interface Cells {
  text: string;
  /** For each row, the line where it starts. */
  lines: Uint32Array;
  /** For each row, and for one more, the index of its first entry in `starts`. */
  firsts: Uint32Array;
  /** For each row, where its cells start in the text, and where one more would. */
  starts: Uint32Array;
}

/** People type `a, "b, c"`, so there may be spaces around the quotation marks. */
export const QUOTED = / *"([^"]*(?:""[^"]*)*)" */;
const WHOLLY_QUOTED = new RegExp(`^${QUOTED.source}$`);

export const widthAt = ({ firsts }: Cells, i: number): number => firsts[i + 1] - firsts[i] - 1;

/** Where row i starts and ends in the text. */
export const spanAt = ({ firsts, starts }: Cells, i: number): [start: number, end: number] => [
  starts[firsts[i]],
  starts[firsts[i + 1] - 1] - 1,
];

/** A cell past the end of its row is empty. */
export function cellAt(cells: Cells, i: number, column: number): string {
  if (column >= widthAt(cells, i)) return '';
  const at = cells.firsts[i] + column;
  const cell = cells.text.slice(cells.starts[at], cells.starts[at + 1] - 1);
  const inner = cell.includes('"') ? WHOLLY_QUOTED.exec(cell)?.[1] : undefined;
  return inner?.replaceAll('""', '"') ?? cell;
}

export function rowAt(cells: Cells, i: number, width = widthAt(cells, i)): Row {
  const row: Row = { line: cells.lines[i], cells: [] };
  for (let column = 0; column < width; column++) row.cells.push(cellAt(cells, i, column));
  return row;
}

export const rowsOf = (cells: Cells, width?: number): Row[] =>
  Array.from(cells.lines, (_, i) => rowAt(cells, i, width));

/** The rows from `start` up to `end`. Nothing is copied. */
export const sliceRows = (cells: Cells, start: number, end = cells.lines.length): Cells => ({
  ...cells,
  lines: cells.lines.subarray(start, end),
  firsts: cells.firsts.subarray(start, end + 1),
});

/** The first row whose cell in this column passes the test, or -1. */
export const findCell = (cells: Cells, column: number, test: (cell: string) => boolean): number =>
  cells.lines.findIndex((_, i) => test(cellAt(cells, i, column)));

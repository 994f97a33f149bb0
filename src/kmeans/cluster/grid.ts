const GAP = '  ';
const LONGEST_CELL = 32;

const oneLine = (cell: string): string => cell.replace(/[\s\p{Cc}]+/gu, ' ');
const clipped = (cell: string): string =>
  cell.length > LONGEST_CELL ? `${cell.slice(0, LONGEST_CELL - 1)}…` : cell;

/**
 * Lines that show the rows in columns, numbers to the right. Columns that do not fit in `width`
 * go on in another block, which repeats the first.
 */
export function gridLines(rows: readonly (readonly string[])[], width: number): string[] {
  const [first, ...rest] = rows[0].map((_, j) => {
    const cells = rows.map((row) => clipped(oneLine(row[j])));
    const size = Math.max(...cells.map(({ length }) => length));
    const isNumeric = cells.slice(1).every((cell) => /^[-+\d.,e%]*$/.test(cell));
    return cells.map((cell) => (isNumeric ? cell.padStart(size) : cell.padEnd(size)));
  });

  const blocks: string[][] = [];
  for (const column of rest) {
    const block = blocks.at(-1);
    const fits = block && block[0].length + GAP.length + column[0].length <= width;
    const start = fits ? blocks.pop()! : first.map((cell) => GAP + cell);
    blocks.push(start.map((line, i) => line + GAP + column[i]));
  }
  return blocks.flatMap((block, i) => [
    ...(i > 0 ? [''] : []),
    ...block.map((line) => line.trimEnd()),
  ]);
}

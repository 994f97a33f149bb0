import { isMissing, looksNumeric } from './cell';
import { isFilled, type Row } from './table';

/** How many cells a row has, up to its last filled one. */
export const extent = ({ cells }: Row): number => cells.findLastIndex(isFilled) + 1;
export const filled = ({ cells }: Row): number => cells.filter(isFilled).length;

/** The index of the row where the table starts, under any titles, notes and group names. */
export function findStart(rows: readonly Row[]): number {
  const extents = rows.map(extent).filter((width) => width > 1);
  if (extents.length === 0) return 0;
  const usual = extents.sort((a, b) => a - b)[Math.floor(extents.length / 2)];
  // The corner over a column of row names is often empty.
  const named = (row: Row): number => filled(row) + (isFilled(row.cells[0]) ? 0 : 1);
  const isBroad = (row: Row): boolean => named(row) > Math.max(1, usual / 2);

  const start = rows.findIndex((row) => isBroad(row) && extent(row) >= usual);
  if (start <= 0) return 0;
  // A header that leaves its last columns unnamed is narrower than the numbers under it.
  const hasNumbers = ({ cells }: Row): boolean => cells.some(looksNumeric);
  const above = rows[start - 1];
  const isHeader = isBroad(above) && !hasNumbers(above) && hasNumbers(rows[start]);
  return isHeader && !countsUp(rows[start]) ? start - 1 : start;
}

/** Whether the first row is data already: it has a number over every column of numbers. */
export function lacksHeader([first, ...rest]: readonly Row[]): boolean {
  const overNumbers = first.cells.filter((_, j) => {
    const cells = rest.map((row) => row.cells[j] ?? '').filter((cell) => !isMissing(cell));
    return cells.filter(looksNumeric).length > cells.length / 2;
  });
  return (
    overNumbers.some(looksNumeric) &&
    overNumbers.every((cell) => looksNumeric(cell) || isMissing(cell)) &&
    !countsUp(first)
  );
}

/** Years, or 0, 1, 2, …, are names although they are numbers. */
function countsUp({ cells }: Row): boolean {
  const numbers = cells.filter(looksNumeric).map((cell) => cell.trim());
  const rising = numbers.every((cell, j) => j === 0 || Number(cell) > Number(numbers[j - 1]));
  const years = rising && numbers.every((cell) => /^(19|20)\d\d$/.test(cell));
  const from = (first: number): boolean => numbers.every((cell, j) => cell === String(first + j));
  return numbers.length > 1 && (years || from(0) || (numbers.length > 2 && from(1)));
}

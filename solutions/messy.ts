import { transform } from './scaling';
import { encodeLabels, quartiles } from './songs';
import type { Point, Scaler } from './types';
import { column, mean } from './warmup';

/** One entry of a table: a number, the name of a category, or null where it is missing. */
export type Cell = number | string | null;

/** One line of a table, with a cell for each column. */
export type Row = readonly Cell[];

/** A cluster in the table's own units: its number of rows, and what is typical in each column. */
export interface Profile {
  size: number;
  typical: string[];
}

/** Puts the median of the known values into each hole. */
export function fillMissing(values: readonly (number | null)[]): number[] {
  const { median } = quartiles(values.filter((value) => value !== null));
  return values.map((value) => value ?? median);
}

/** How lopsided the values are: the mean of the cubes of their standard scores. */
export function skewness(values: readonly number[]): number {
  if (values.every((value) => value === values[0])) return 0;
  const centre = mean(values);
  const deviation = Math.sqrt(mean(values.map((value) => (value - centre) ** 2)));
  return mean(values.map((value) => ((value - centre) / deviation) ** 3));
}

/** Takes logarithms of a column with a long tail, and leaves any other as it is. */
export function tameTail(values: readonly number[]): number[] {
  const longTail = values.every((value) => value >= 0) && skewness(values) > 1;
  return values.map((value) => (longTail ? Math.log(1 + value) : value));
}

/** Learns a scaling from the middle half of each column, which a few wild values cannot move. */
export function fitRobust(points: readonly Point[]): Scaler {
  const boxes = points[0].map((_, j) => quartiles(column(points, j)));
  return {
    offset: boxes.map(({ median }) => median),
    scale: boxes.map(({ q1, q3 }) => (q3 === q1 ? 1 : q3 - q1)),
  };
}

/** A column for each category: 1 in the value's own, and 0 in the others. */
export function oneHot(values: readonly (string | null)[]): number[][] {
  const { classes } = encodeLabels(values.filter((value) => value !== null));
  return values.map((value) => classes.map((category) => (category === value ? 1 : 0)));
}

/** From a table as it comes to points that k-means can use. */
export function prepareTable(rows: readonly Row[]): number[][] {
  const blocks = rows[0].map((_, j) => {
    const cells = rows.map((row) => row[j]);
    if (isCategories(cells)) return oneHot(cells);
    const points = tameTail(fillMissing(cells as (number | null)[])).map((value) => [value]);
    return transform(points, fitRobust(points));
  });
  return rows.map((_, i) => blocks.flatMap((block) => [...block[i]]));
}

/** Says what is typical of each cluster, from the cells as they were before any preparing. */
export function describeClusters(
  rows: readonly Row[],
  labels: readonly number[],
  k: number,
): Profile[] {
  return Array.from({ length: k }, (_, c) => {
    const members = rows.filter((_, i) => labels[i] === c);
    const typical = rows[0].map((_, j) => typicalOf(members.map((row) => row[j])));
    return { size: members.length, typical };
  });
}

function isCategories(cells: readonly Cell[]): cells is readonly (string | null)[] {
  return cells.some((cell) => typeof cell === 'string');
}

/** The median number or the commonest category, or a question mark if every cell is missing. */
function typicalOf(cells: readonly Cell[]): string {
  const known = cells.filter((cell) => cell !== null);
  if (known.length === 0) return '?';
  if (!isCategories(known)) return String(quartiles(known as number[]).median);
  const groups = [...Map.groupBy(known, String)];
  const [commonest] = groups.reduce((most, next) =>
    next[1].length > most[1].length ? next : most,
  );
  return commonest;
}

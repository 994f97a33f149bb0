import { cellAt, rowAt } from '../../table/cells';
import { requireColumn } from '../../table/columns';
import { TableError, quoted, type Sheet } from '../../table/table';
import { looksCoded } from './codes';
import { gapsIn, pickFeatures, type Feature, type LeftOut } from './features';
import type { ClusterOptions } from './options';
import { fitScales, scaledPoints, type Scale } from './scale';

export interface Stray {
  line: number;
  column: string;
  value: string;
}

/** The part of a table that k-means can use. */
export interface Data {
  columns: string[];
  leftOut: LeftOut[];
  /** Scaled, one for each of `used`. */
  points: number[][];
  /** For each column, how it was scaled and whether its numbers look like codes. */
  scales: Scale[];
  isCoded: boolean[];
  /** Indices into the table's rows, and the lines of those rows. */
  used: Uint32Array;
  lines: Uint32Array;
  /** The lines of the rows that are left out for an empty cell, and have no stray. */
  incomplete: number[];
  strays: Stray[];
  truth?: { column: string; cells: string[] };
}

/** Squares of larger numbers overflow. */
const LARGEST = 1e100;

export function dataOf(table: Sheet, options: ClusterOptions): Data {
  const { name, body } = table;
  const { lines } = body;
  if (lines.length < 2) {
    const found = lines.length === 0 ? 'no rows' : 'only one row';
    throw new TableError(`${name} has ${found} of data. Clustering takes at least 2.`);
  }
  const truth = options.truth === undefined ? undefined : requireColumn(table, options.truth);
  const { features, leftOut } = pickFeatures(table, options.columns, truth);
  for (const feature of features) refuseVast(table, feature);

  const strays = features
    .flatMap(({ column, strays: found }) =>
      found.map((i) => ({
        line: lines[i],
        column: table.columns[column],
        value: cellAt(body, i, column),
      })),
    )
    .sort((a, b) => a.line - b.line);
  const strayLines = new Set(strays.map(({ line }) => line));

  const hasGap = new Uint8Array(lines.length);
  for (const { values } of features) {
    for (let i = 0; i < values.length; i++) if (Number.isNaN(values[i])) hasGap[i] = 1;
  }
  const used = lines.map((_, i) => i).filter((i) => !hasGap[i]);
  if (used.length < 2) throw tooFewComplete(table, features);
  const incomplete = [...lines.filter((line, i) => hasGap[i] && !strayLines.has(line))];
  // In place, since a second copy of a long table would not fit.
  if (used.length < lines.length) {
    for (const { values } of features) used.forEach((row, i) => (values[i] = values[row]));
  }
  const numbers = features.map(({ values }) => values.subarray(0, used.length));
  const scales = fitScales(numbers, options.scale);

  return {
    columns: features.map(({ column }) => table.columns[column]),
    leftOut,
    points: scaledPoints(numbers, scales),
    scales,
    isCoded: numbers.map(looksCoded),
    used,
    lines: used.map((i) => lines[i]),
    incomplete,
    strays,
    truth:
      truth === undefined
        ? undefined
        : { column: table.columns[truth], cells: Array.from(used, (i) => cellAt(body, i, truth)) },
  };
}

function refuseVast(table: Sheet, { column, values }: Feature): void {
  const i = values.findIndex((value) => Math.abs(value) > LARGEST);
  if (i < 0) return;
  const row = rowAt(table.body, i);
  throw new TableError(
    `${table.name}, line ${row.line}: ${quoted(row.cells[column])} in column ${quoted(table.columns[column])} ` +
      `is too large to measure distances with. The limit is ${LARGEST}.`,
  );
}

function tooFewComplete(table: Sheet, features: readonly Feature[]): TableError {
  const gaps = features.map(({ values }) => gapsIn(values));
  const most = Math.max(...gaps);
  const worst = table.columns[features[gaps.indexOf(most)].column];
  return new TableError(
    `${table.name} has fewer than 2 rows with a number in every column. ` +
      `${quoted(worst)} lacks one in ${most} of ${table.body.lines.length} rows. Pick fewer with --columns.`,
  );
}

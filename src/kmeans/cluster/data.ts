import { requireColumn } from '../../table/columns';
import { TableError, quoted, type Table } from '../../table/table';
import { pickFeatures, type Feature, type LeftOut } from './features';

export interface Stray {
  line: number;
  column: string;
  value: string;
}

/** The part of a table that k-means can use. */
export interface Data {
  columns: string[];
  leftOut: LeftOut[];
  /** In the file's units, one for each of `used`. */
  points: number[][];
  /** Indices into the table's rows. */
  used: number[];
  /** The lines of the rows that are left out for an empty cell, and have no stray. */
  incomplete: number[];
  strays: Stray[];
  truth?: { column: string; cells: string[] };
}

/** Squares of larger numbers overflow. */
const LARGEST = 1e100;

export function dataOf(table: Table, options: { columns?: string; truth?: string }): Data {
  const { name, rows } = table;
  if (rows.length < 2) {
    const found = rows.length === 0 ? 'no rows' : 'only one row';
    throw new TableError(`${name} has ${found} of data. Clustering takes at least 2.`);
  }
  const truth = options.truth === undefined ? undefined : requireColumn(table, options.truth);
  const { features, leftOut } = pickFeatures(table, options.columns, truth);
  for (const feature of features) refuseVast(table, feature);

  const strays = features
    .flatMap(({ column, strays: found }) =>
      found.map(({ line, cells }) => ({
        line,
        column: table.columns[column],
        value: cells[column],
      })),
    )
    .sort((a, b) => a.line - b.line);
  const strayLines = new Set(strays.map(({ line }) => line));

  const points: number[][] = [];
  const used: number[] = [];
  const incomplete: number[] = [];
  rows.forEach(({ line }, i) => {
    const point = features.map(({ values }) => values[i]);
    if (!point.some(Number.isNaN)) {
      points.push(point);
      used.push(i);
    } else if (!strayLines.has(line)) incomplete.push(line);
  });
  if (points.length < 2) throw tooFewComplete(table, features);

  return {
    columns: features.map(({ column }) => table.columns[column]),
    leftOut,
    points,
    used,
    incomplete,
    strays,
    truth:
      truth === undefined
        ? undefined
        : { column: table.columns[truth], cells: used.map((i) => rows[i].cells[truth]) },
  };
}

function refuseVast(table: Table, { column, values }: Feature): void {
  const row = table.rows[values.findIndex((value) => Math.abs(value) > LARGEST)];
  if (!row) return;
  throw new TableError(
    `${table.name}, line ${row.line}: ${quoted(row.cells[column])} in column ${quoted(table.columns[column])} ` +
      `is too large to measure distances with. The limit is ${LARGEST}.`,
  );
}

function tooFewComplete(table: Table, features: readonly Feature[]): TableError {
  const gaps = features.map(({ values }) => values.filter(Number.isNaN).length);
  const most = Math.max(...gaps);
  const worst = table.columns[features[gaps.indexOf(most)].column];
  return new TableError(
    `${table.name} has fewer than 2 rows with a number in every column. ` +
      `${quoted(worst)} lacks one in ${most} of ${table.rows.length} rows. Pick fewer with --columns.`,
  );
}

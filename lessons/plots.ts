// What the figures of several lessons share.

import {
  brief,
  count,
  seededRandom,
  Undrawable,
  type LinePlot,
  type MatrixPlot,
  type ScatterPlot,
} from 'kmeans-kit';
import type { Dataset, Labelled } from '../datasets/dataset';
import { fitMinMax, transform } from '../solutions/scaling';
import { kMeans } from '../solutions/seeding';
import type { Clustering, Point } from '../solutions/types';

/** The reference's k-means, numbered from left to right so that like plots get like colours. */
export function clustered(points: readonly Point[], k: number): Clustering {
  if (points.length < k) {
    throw new Undrawable(`${count(points.length, 'point')} cannot make ${k} clusters`);
  }
  const { centroids, labels, inertia } = kMeans(points, k, seededRandom(1));
  const sorted = centroids.toSorted((a, b) => a[0] - b[0]);
  return { centroids: sorted, labels: labels.map((c) => sorted.indexOf(centroids[c])), inertia };
}

/** Remembers the result for each data set, since a class draws the same figure for everyone. */
export function perDataset<D extends Dataset, Result>(
  make: (data: D) => Result,
): (data: D) => Result {
  const results = new WeakMap<D, Result>();
  return (data) => {
    if (!results.has(data)) results.set(data, make(data));
    return results.get(data) as Result;
  };
}

export function scaledColumns(columns: readonly string[]): string[] {
  return columns.map((name) => `${name.replace(/ \(.*\)$/, '')}, scaled`);
}

export function minMaxScaled({ columns, points }: Dataset): Dataset {
  return { columns: scaledColumns(columns), points: transform(points, fitMinMax(points)) };
}

/** The first two columns of a data set. */
export function scatter(
  title: string,
  data: Dataset,
  rest: Partial<ScatterPlot> = {},
): ScatterPlot {
  const [x, y] = data.columns;
  const { labels, note } = rest;
  const { length } = data.points;
  const mismatch = labels && labels.length !== length;
  return {
    kind: 'scatter',
    title,
    x,
    y,
    points: data.points,
    ...rest,
    note: mismatch ? `${count(labels.length, 'label')} for ${count(length, 'point')}` : note,
  };
}

/** An inertia curve, plain and then logged with the line that finds its elbow. */
export function elbowPlots(subject: string, curve: readonly number[], k?: number): LinePlot[] {
  const plain: LinePlot = {
    kind: 'line',
    title: `${subject}: inertia by k`,
    x: 'number of clusters, k',
    y: 'inertia',
    firstX: 1,
    values: curve,
    marked: k === undefined ? undefined : { x: k, name: `elbow at k = ${brief(k)}` },
  };
  return [plain, { ...plain, title: `${subject}: on a log scale`, log: true, chord: true }];
}

export const clusterName = (label: number): string => `cluster ${brief(label)}`;

const MOST_ROWS = 15;

/** A row for each label that occurs, and a column for each class. */
export function confusion(
  labels: readonly number[],
  { classes, classNames }: Labelled,
  captions: Pick<MatrixPlot, 'title' | 'note' | 'x' | 'y'>,
  nameOf: (label: number) => string = clusterName,
): MatrixPlot {
  const rows = [...Map.groupBy(classes, (_, i) => labels.at(i))].sort(
    ([a = Infinity], [b = Infinity]) => a - b,
  );
  if (rows.length > MOST_ROWS) {
    throw new Undrawable(`${rows.length} different labels are too many for a table`);
  }
  return {
    kind: 'matrix',
    ...captions,
    rows: rows.map(([label]) => (label === undefined ? 'no label' : nameOf(label))),
    columns: classNames,
    counts: rows.map(([, members]) =>
      classNames.map((_, c) => members.filter((m) => m === c).length),
    ),
  };
}

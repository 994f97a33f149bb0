// A plot is plain JSON, so it can be embedded in a page or posted from a worker.

type Points = readonly (readonly number[])[];
export type Range = readonly [low: number, high: number];

interface Titled {
  title: string;
  /** One short line under the title. */
  note?: string;
}

interface WithAxes extends Titled {
  /** The names of the axes, with their units. An axis of a scatter plot is hidden if it has none. */
  x: string;
  y: string;
}

/** Points in the plane. Numbers past the second of a point are not drawn. */
export interface ScatterPlot extends WithAxes {
  kind: 'scatter';
  points: Points;
  /** Gives each point a colour and a marker. A point that has none is grey. */
  labels?: readonly number[];
  /** What the legend calls each label. Default: "cluster 0", "cluster 1", … */
  names?: readonly string[];
  centroids?: Points;
  /** What the legend calls the centroids. Default: "centroid". */
  centroidName?: string;
  /** Shade the region that is nearest to each centroid. */
  borders?: boolean;
  /** Join each point to the centroid of its label. */
  residuals?: boolean;
  /** The centroids at each step so far, drawn as the paths that they took. */
  trails?: readonly Points[];
  /** Points to draw a ring around, and what the legend calls them. */
  ringed?: { name: string; points: Points };
  /** Make a unit as long on one axis as on the other, so that distances look true. */
  equalAspect?: boolean;
  /** The part of the plane to show. Default: all that is drawn. */
  view?: { x: Range; y: Range };
}

/** Values at the whole numbers `firstX`, `firstX` + 1, … */
export interface LinePlot extends WithAxes {
  kind: 'line';
  firstX: number;
  values: readonly number[];
  marked?: { x: number; name: string };
  /** Join the first value to the last with a straight line. */
  chord?: boolean;
  log?: boolean;
}

export interface BarPlot extends WithAxes {
  kind: 'bars';
  categories: readonly string[];
  series: readonly { name: string; values: readonly number[] }[];
  /** Give bar i the colour of cluster i. */
  byCluster?: boolean;
}

/** Each point's silhouette as a bar, sorted within its cluster. */
export interface SilhouettePlot extends Titled {
  kind: 'silhouette';
  samples: readonly number[];
  labels: readonly number[];
}

/** A table of counts. `y` names the rows, and `x` the columns. */
export interface MatrixPlot extends WithAxes {
  kind: 'matrix';
  rows: readonly string[];
  columns: readonly string[];
  counts: Points;
}

export interface Box {
  name: string;
  q1: number;
  median: number;
  q3: number;
  whiskers: Range;
  outliers: readonly number[];
}

/** A box for each column of a table, each stretched over its own range. */
export interface BoxPlot extends Titled {
  kind: 'box';
  boxes: readonly Box[];
}

/** A picture. `imagePlot` makes one from pixels. */
export interface ImagePlot extends Titled {
  kind: 'image';
  width: number;
  height: number;
  /** Six hex digits for each pixel, row by row: far shorter than lists of numbers. */
  colours: string;
}

export type Plot =
  | ScatterPlot
  | LinePlot
  | BarPlot
  | SilhouettePlot
  | MatrixPlot
  | BoxPlot
  | ImagePlot;

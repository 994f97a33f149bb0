import { PCA } from 'ml-pca';
import { inertia } from '../../../solutions/inertia';
import { mean } from '../../../solutions/warmup';
import type { Choice, Trial } from './choose-k';
import { isClear } from './clarity';
import { codesIn, restsOn, type Code } from './codes';
import type { Data } from './data';
import type { Engine, Fit } from './engine';
import { evidenceFor, type Evidence } from './evidence';
import { sizesOf } from './extend';
import { farRows } from './far-rows';
import type { ClusterOptions, Scaling } from './options';
import { pick, sampleIndices, silhouettesOf } from './sample';
import { unscaledPoint } from './scale';
import { search, type Progress, type Sampling } from './search';
import { sentencesFor } from './sentences';
import { agreementOf, classesOf, type Agreement } from './truth';

/** What was found. It is plain data, and `--json` prints it. */
export interface Result extends Choice, Partial<Agreement> {
  rows: number;
  columns: string[];
  scale: Scaling;
  /** The columns whose values became log(1 + value / shift) before they were scaled. */
  logarithms: { column: string; shift: number }[];
  /** In the scaled space. */
  inertia: number;
  silhouette: number | null;
  hasClearClusters: boolean;
  evidence: Evidence | null;
  codes: Code[];
  /** The lines of the rows that lie far from all the others. */
  farLines: number[];
  /** A sentence for each cluster. */
  descriptions: string[];
  /** Largest first. */
  sizes: number[];
  /** In the file's units. */
  centroids: number[][];
  /** One for each row that was used. */
  labels: number[];
  trials: Trial[];
  sampling: Sampling | null;
}

/** What the pictures need besides. */
export interface View {
  /** The points to draw, as indices, and their silhouettes. */
  rows: number[];
  samples?: number[];
  /** Scaled. */
  centroids: number[][];
  /** Takes scaled points to the first two principal components. */
  project(points: number[][]): number[][];
  /** Each component's share of the variance. */
  shares: number[];
}

/** The work for principal components grows with the square of the shorter side of the table. */
const PCA_CELLS = 200_000;
const PCA_ROWS = 2000;

export async function analyse(
  data: Data,
  options: ClusterOptions,
  engine: Engine,
  progress: Progress = () => {},
): Promise<{ result: Result; view: View }> {
  const classes = data.truth && classesOf(data.truth);
  const { points, scales } = data;
  const { trials, choice, sampling, ...found } = await search(points, options.k, engine, progress);
  const fit = largestFirst(found.fit);
  const { labels, centroids } = fit;

  progress('measuring', 0.9);
  const { rows, samples } = silhouettesOf(points, labels, sampling?.silhouette ?? points.length);
  const silhouette = samples ? mean(samples) : null;

  const pcaRows = Math.min(PCA_ROWS, Math.ceil(PCA_CELLS / data.columns.length));
  const sample = pick(points, sampleIndices(points.length, pcaRows));
  const pca = new PCA(sample);
  const spreads = pca.getStandardDeviations();
  const hasClearClusters = [fit, found.tidiest].some(
    (each) => each && isClear(points, each, spreads),
  );
  const codes = codesIn(data.columns, data.isCoded, fit);
  const centres = centroids.map((centroid) => unscaledPoint(centroid, scales));

  const result: Result = {
    rows: points.length,
    columns: data.columns,
    scale: options.scale,
    logarithms: scales.flatMap(({ shift }, j) =>
      shift ? [{ column: data.columns[j], shift }] : [],
    ),
    ...choice,
    inertia: inertia(points, labels, centroids),
    silhouette,
    hasClearClusters,
    evidence: evidenceFor(points, fit, pca, hasClearClusters && !restsOn(codes)),
    codes,
    farLines: farRows(points, fit).map((i) => data.lines[i]),
    descriptions: sentencesFor(data.columns, sample, fit, centres),
    ...(classes && agreementOf(labels, choice.k, classes)),
    sizes: sizesOf(labels, choice.k),
    centroids: centres,
    labels,
    trials,
    sampling,
  };
  const project = (scaled: number[][]): number[][] =>
    pca.predict(scaled, { nComponents: 2 }).to2DArray();
  return {
    result,
    view: { rows, samples, centroids, project, shares: pca.getExplainedVariance() },
  };
}

/** Renumbers the clusters by size, and equal ones by their first row, so that runs can be compared. */
function largestFirst({ centroids, labels }: Fit): Fit {
  const sizes = sizesOf(labels, centroids.length);
  const order = [...new Set([...new Set(labels), ...centroids.keys()])].sort(
    (a, b) => sizes[b] - sizes[a],
  );
  const places = centroids.map((_, c) => order.indexOf(c));
  return { centroids: pick(centroids, order), labels: labels.map((label) => places[label]) };
}

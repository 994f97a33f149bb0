import { PCA } from 'ml-pca';
import { inertia } from '../../../solutions/inertia';
import { inverseTransform, transform } from '../../../solutions/scaling';
import { mean } from '../../../solutions/warmup';
import type { Choice, Trial } from './choose-k';
import { isClear } from './clarity';
import type { Data } from './data';
import type { Engine, Fit } from './engine';
import { sizesOf } from './extend';
import type { ClusterOptions, Scaling } from './options';
import { pick, sampleIndices, silhouettesOf } from './sample';
import { fitScaler } from './scale';
import { search, type Progress, type Sampling } from './search';
import { agreementOf, classesOf, type Agreement } from './truth';

/** What was found. It is plain data, and `--json` prints it. */
export interface Result extends Choice, Partial<Agreement> {
  rows: number;
  columns: string[];
  scale: Scaling;
  /** In the scaled space. */
  inertia: number;
  silhouette: number | null;
  hasClearClusters: boolean;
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
  /** Takes points in the file's units to the first two principal components. */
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
  const scaler = fitScaler(data.points, options.scale);
  const points = transform(data.points, scaler);
  const { trials, choice, sampling, ...found } = await search(points, options.k, engine, progress);
  const fit = largestFirst(found.fit);
  const { labels, centroids } = fit;

  progress('measuring', 0.9);
  const { rows, samples } = silhouettesOf(points, labels, sampling?.silhouette ?? points.length);
  const silhouette = samples ? mean(samples) : null;

  const pcaRows = Math.min(PCA_ROWS, Math.ceil(PCA_CELLS / data.columns.length));
  const pca = new PCA(pick(points, sampleIndices(points.length, pcaRows)) as number[][]);
  const spreads = pca.getStandardDeviations();

  const result: Result = {
    rows: points.length,
    columns: data.columns,
    scale: options.scale,
    ...choice,
    inertia: inertia(points, labels, centroids),
    silhouette,
    hasClearClusters: [fit, found.tidiest].some((each) => each && isClear(points, each, spreads)),
    ...(classes && agreementOf(labels, choice.k, classes)),
    sizes: sizesOf(labels, choice.k),
    centroids: inverseTransform(centroids, scaler),
    labels,
    trials,
    sampling,
  };
  const project = (raw: number[][]): number[][] =>
    pca.predict(transform(raw, scaler), { nComponents: 2 }).to2DArray();
  return { result, view: { rows, samples, project, shares: pca.getExplainedVariance() } };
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

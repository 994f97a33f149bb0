import { brief, counted, percent } from '../../figures/format';
import type { LinePlot, Plot, ScatterPlot } from '../../figures/plot';
import type { Result, View } from './analyse';
import type { Data } from './data';
import { pick } from './sample';

/** The panels of each picture, by file name. */
export function picturesOf(data: Data, result: Result, view: View): Record<string, Plot[]> {
  const note = result.sampling
    ? `a sample of the ${counted(result.rows, 'row')}`
    : counted(result.rows, 'row');
  return {
    'elbow.png': elbowPlots(result),
    'scatter.png': [{ ...scatterPlot(data, result, view), note }],
    'silhouette.png': silhouettePlots(result, view, note),
  };
}

function elbowPlots({ trials, elbowK }: Result): Plot[] {
  const values = trials.map(({ inertia }) => inertia);
  const plain: LinePlot = {
    kind: 'line',
    title: 'Inertia by k',
    x: 'k',
    y: 'inertia',
    firstX: 1,
    values,
    marked: elbowK ? { x: elbowK, name: `elbow: k = ${elbowK}` } : undefined,
  };
  const positive = values.filter((value) => value > 0);
  if (positive.length < 3) return [plain];
  const note = elbowK
    ? 'the elbow lies farthest below the line'
    : 'nothing lies below the line: no elbow';
  return [
    plain,
    { ...plain, title: 'On a log scale', note, values: positive, log: true, chord: true },
  ];
}

function scatterPlot(data: Data, result: Result, view: View): ScatterPlot {
  const { columns, scales } = data;
  const { centroids } = view;
  const points = pick(data.points, view.rows);
  const labels = pick(result.labels, view.rows);
  const plot = { kind: 'scatter', title: counted(result.k, 'cluster'), labels } as const;
  if (columns.length <= 2) {
    // A long tail would squeeze most rows into a corner, so it is drawn as k-means saw it.
    const shifts = scales.map(({ shift }) => shift);
    const [x, y = 'cluster'] = columns.map((name, j) =>
      shifts[j] ? `log(1 + ${name}${shifts[j] === 1 ? '' : ` / ${brief(shifts[j])}`})` : name,
    );
    const drawn = (point: number[], label: number): number[] =>
      [...point.map((value, j) => value * scales[j].size + scales[j].offset), label].slice(0, 2);
    return {
      ...plot,
      points: points.map((point, i) => drawn(point, labels[i])),
      centroids: centroids.map(drawn),
      x,
      y,
    };
  }
  const [x, y] = [0, 1].map(
    (j) => `component ${j + 1} (${percent(view.shares[j] || 0)} of the variance)`,
  );
  return { ...plot, points: view.project(points), centroids: view.project(centroids), x, y };
}

function silhouettePlots(result: Result, { rows, samples }: View, note: string): Plot[] {
  const { k, labels, trials, silhouetteK } = result;
  const plots: Plot[] = [];
  if (samples) {
    const title = `Silhouettes at k = ${k}`;
    plots.push({ kind: 'silhouette', title, note, samples, labels: pick(labels, rows) });
  }
  if (silhouetteK) {
    plots.push({
      kind: 'line',
      title: 'Mean silhouette by k',
      x: 'k',
      y: 'mean silhouette',
      firstX: 2,
      values: trials.slice(1).map(({ silhouette }) => silhouette ?? 0),
      marked: { x: silhouetteK, name: `highest: k = ${silhouetteK}` },
    });
  }
  return plots;
}

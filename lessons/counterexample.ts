import { count, viewOf, type FailingCall, type ScatterPlot } from 'kmeans-kit';

/** Past this, a picture no longer helps to work the call by hand. */
const MOST_POINTS = 60;

const isNumbers = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every(Number.isFinite);
const isRows = (value: unknown): value is unknown[][] =>
  Array.isArray(value) && value.length <= MOST_POINTS && value.every(Array.isArray);

type Given = Record<string, unknown>;

/** What a result says about the points. Which part it is follows from the parameters' names. */
function partsOf(result: unknown, given: Given): Given {
  if (isRows(result)) return 'scaler' in given ? { points: result } : { centroids: result };
  if (Array.isArray(result)) {
    return 'centroids' in given && !('labels' in given) ? { labels: result } : {};
  }
  const fields = Object.entries(result ?? {});
  return Object.fromEntries(fields.filter(([name]) => name === 'centroids' || name === 'labels'));
}

function plotOf(title: string, parts: Given, width: number): ScatterPlot {
  const rows = (value: unknown): unknown[][] => (isRows(value) ? value : []);
  const [points, centroids] = [rows(parts.points), rows(parts.centroids)];
  const fits = (row: unknown[]): row is number[] => isNumbers(row) && row.length === width;
  const unplaced = [...points, ...centroids].filter((row) => !fits(row)).length;
  // On a number line, the centroids hang above the points, so that neither hides the other.
  const placed = (list: unknown[][], height: number): number[][] =>
    list.filter(fits).map(([x, y = height]) => [x, y]);
  return {
    kind: 'scatter',
    title,
    note:
      unplaced > 0
        ? `not drawn: ${count(unplaced, 'row')} with missing or extra numbers`
        : undefined,
    x: 'column 0',
    y: width === 2 ? 'column 1' : '',
    points: placed(points, 0),
    labels: isNumbers(parts.labels) ? parts.labels.slice(0, points.length) : undefined,
    centroids: placed(centroids, 1),
    // With a centroid missing, the lines would lead to the wrong ones.
    residuals: unplaced === 0,
    equalAspect: width === 2,
  };
}

/** A failing call on points of one or two columns: its answer beside the right one. */
export function drawFailingCall({ given, returned, reference }: FailingCall): ScatterPlot[] {
  given.points ??= [given.a, given.b];
  const width = isRows(given.points) ? given.points[0]?.length : 0;
  if (width !== 1 && width !== 2) return [];

  const start = given.centroids ?? given.previous ?? given.initial;
  // A number line is worth its room only where it shows which centroid is near which point.
  if (width === 1 && !start) return [];
  const input = plotOf('The input', { ...given, centroids: start }, width);
  const results = Object.entries({ 'You returned': returned, Expected: reference })
    .map(([title, result]) => ({ title, parts: partsOf(result, given) }))
    .filter(({ parts }) => Object.keys(parts).length > 0)
    .map(({ title, parts }) => plotOf(title, { ...given, ...parts }, width));
  const plots = [input, ...results].filter(({ points }) => points.length > 0).slice(-2);
  const view = viewOf(plots.flatMap(({ points, centroids = [] }) => [...points, ...centroids]));
  return plots.map((plot) => ({ ...plot, view: width === 2 ? view : { ...view, y: [-1, 2] } }));
}

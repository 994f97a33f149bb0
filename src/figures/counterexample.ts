import type { Task } from '../grading/grader';
import type { Counterexample } from '../grading/report';
import { viewOf } from './charts/plane';
import { flawIn } from './flaw';
import { counted } from './format';
import type { ScatterPlot } from './plot';

/** Past this, a picture no longer helps to work the call by hand. */
const MOST_POINTS = 60;

const isNumbers = (value: unknown): value is number[] =>
  Array.isArray(value) && value.every(Number.isFinite);
const isPair = (value: unknown): value is number[] => isNumbers(value) && value.length === 2;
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

function plotOf(title: string, parts: Given): ScatterPlot {
  const rows = (value: unknown): unknown[] => (isRows(value) ? value : []);
  const [points, centroids] = [rows(parts.points), rows(parts.centroids)];
  const unplaced = [...points, ...centroids].filter((row) => !isPair(row)).length;
  return {
    kind: 'scatter',
    title,
    note:
      unplaced > 0
        ? `not drawn: ${counted(unplaced, 'row')} without two finite numbers`
        : undefined,
    x: 'column 0',
    y: 'column 1',
    points: points.filter(isPair),
    labels: isNumbers(parts.labels) ? parts.labels.slice(0, points.length) : undefined,
    centroids: centroids.filter(isPair),
    // With a centroid missing, the lines would lead to the wrong ones.
    residuals: unplaced === 0,
    equalAspect: true,
  };
}

/** A failing call on points in the plane: its answer beside the right one. Otherwise nothing. */
export function counterexamplePlots({ parameters }: Task, { data }: Counterexample): ScatterPlot[] {
  const given: Given = Object.fromEntries(parameters.map((name, i) => [name, data.args[i]]));
  given.points ??= [given.a, given.b];
  if (!isRows(given.points) || !given.points.every(isPair)) return [];

  const results = Object.entries({ 'You returned': data.returned, Expected: data.reference })
    .filter(([, result]) => result !== undefined)
    .map(([title, result]) => ({ title, parts: partsOf(result, given) }))
    .filter(({ parts }) => Object.keys(parts).length > 0)
    .map(({ title, parts }) => plotOf(title, { ...given, ...parts }))
    .filter((plot) => !flawIn(plot));
  const start = given.centroids ?? given.previous ?? given.initial;
  const input = plotOf('The input', { ...given, centroids: start });
  const plots = [input, ...results].slice(-2);
  const view = viewOf(plots.flatMap(({ points, centroids = [] }) => [...points, ...centroids]));
  return flawIn(input) ? [] : plots.map((plot) => ({ ...plot, view }));
}

import type { Datasets } from '../figures/figure';
import type { Plot } from '../figures/plot';
import { seededRandom } from '../grading/calls/random';
import { plotter, type Plotter } from './plot';

/** What a script gets from 'kmeans-kit'. templates/student/kmeans-kit.d.ts tells the editor. */
export interface Library {
  datasets: Record<string, unknown>;
  plot: Plotter;
  seededRandom(seed: number): () => number;
}

export const valuesOf = (data: Datasets): Library['datasets'] =>
  Object.fromEntries(Object.entries(data).map(([name, read]) => [name, read()]));

export function libraryOf(datasets: Library['datasets'], save: (plot: Plot) => void): Library {
  return { datasets, plot: plotter(save), seededRandom };
}

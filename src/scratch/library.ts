import { scriptDatasets, type Datasets, type ScriptDatasets } from '../../datasets';
import type { Random } from '../../solutions/types';
import type { Plot } from '../figures/plot';
import { seededRandom } from '../grading/random';
import { plotter, type Plotter } from './plot';

/** What a script gets from 'kmeans-kit'. templates/student/kmeans-kit.d.ts tells the editor. */
export interface Library {
  datasets: ScriptDatasets;
  plot: Plotter;
  seededRandom(seed: number): Random;
}

export function libraryOf(data: Datasets, save: (plot: Plot) => void): Library {
  return { datasets: scriptDatasets(data), plot: plotter(save), seededRandom };
}

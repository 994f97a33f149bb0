// What a script imports as 'kmeans-kit'. It runs in the sandbox, beside the script.
import { datasets as shipped } from '../../../datasets';
import { libraryOf } from '../../scratch/library';

/** As JSON. Only two numbers of a point are drawn, so the rest need not travel. */
export const plots: string[] = [];

export const { datasets, plot, seededRandom } = libraryOf({ ...shipped() }, (made) => {
  const points = made.kind === 'scatter' ? made.points.map((row) => row.slice(0, 2)) : undefined;
  plots.push(JSON.stringify({ ...made, points }));
});

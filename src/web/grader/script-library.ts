// What a script imports as 'kmeans-kit'. It runs in the sandbox, beside the script.

import { libraryOf, type Library } from '../../scratch/library';

/** As JSON. Only two numbers of a point are drawn, so the rest need not travel. */
export const plots: string[] = [];

export const open = (datasets: Library['datasets']): Library =>
  libraryOf(datasets, (made) => {
    const points = made.kind === 'scatter' ? made.points.map((row) => row.slice(0, 2)) : undefined;
    plots.push(JSON.stringify({ ...made, points }));
  });

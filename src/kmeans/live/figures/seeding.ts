import { lazy } from '../../../../datasets/dataset';
import { clustered } from '../../../../lessons/plots';
import { planeOf } from '../../playground/data';
import { referenceRun, trailsTo } from '../../playground/run';
import { DEFAULT_SETUP } from '../../playground/setup';
import { fixed, sizesOf, type LiveFigure } from '../figure';

const SETUP = { ...DEFAULT_SETUP, count: 100, groups: 4, k: 4, spread: 0.8 };

const plane = lazy(() => planeOf(SETUP));
const best = lazy(() => clustered(plane().points, SETUP.k));

export const seeding: LiveFigure = {
  task: 'Drag the four starts. The loop runs to its end from wherever they are.',
  handles: { 'Start 0': [7.5, 0.5], 'Start 1': [4, 5], 'Start 2': [-6, 3], 'Start 3': [-1, -6] },
  show({ places }) {
    const run = referenceRun(plane().points, places);
    const { centroids, labels, inertia } = run.steps.at(-1)!;
    const ratio = inertia! / best().inertia;
    const verdict =
      ratio < 1.001
        ? 'No start is known to do better.'
        : `That is ${fixed(ratio)} times the best, and the loop cannot get out.`;
    const trails = trailsTo(run, run.steps.length);
    return {
      scene: { ...plane(), title: 'Figure', centroids, labels, borders: true, trails },
      words: `The loop ends with clusters of ${sizesOf(labels!)} points, and inertia ${fixed(inertia!)}. ${verdict}`,
      setup: { ...SETUP, centroids: places },
    };
  },
};

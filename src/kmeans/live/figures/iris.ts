import { lazy, pickColumns } from '../../../../datasets/dataset';
import { iris as flowers } from '../../../../datasets/iris';
import { clustered, minMaxScaled } from '../../../../lessons/plots';
import { adjustedRandIndex, permutations } from '../../../../solutions/iris';
import { percent } from '../../../figures/format';
import { fixed, sceneOf, type LiveFigure } from '../figure';

const petals = lazy(() => minMaxScaled(pickColumns(flowers(), [2, 3])));
const clustering = lazy(() => clustered(petals().points, 3));

export const iris: LiveFigure = {
  task: 'Try all six ways to pair the clusters with the species. Flowers that get the wrong name are ringed.',
  slider: { label: 'Pairing', min: 1, max: 6, first: 5 },
  show({ value }) {
    const { classes, classNames } = flowers();
    const { labels, centroids } = clustering();
    const pairing = permutations(3)[value - 1];
    const named = labels.map((label) => pairing[label]);
    const wrong = petals().points.filter((_, i) => named[i] !== classes[i]);
    const centroidNames = pairing.map((species) => classNames[species]);
    const right = classes.length - wrong.length;
    return {
      scene: sceneOf(petals(), {
        ...{ labels, centroids, centroidNames, borders: true, known: flowers() },
        ringed: { name: 'wrongly named', points: wrong },
      }),
      words: `Named ${centroidNames.join(', ')} from the left, the clusters get ${right} of ${classes.length} flowers right: ${percent(right / classes.length)}. The adjusted Rand index ignores names, and stays ${fixed(adjustedRandIndex(named, classes), 2)}.`,
      setup: { data: 'iris', scaled: true, start: 'plusplus' },
    };
  },
};

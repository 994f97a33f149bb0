import { income } from '../../../../datasets/income';
import { clustered } from '../../../../lessons/plots';
import { brief } from '../../../figures/format';
import { perValue, sceneOf, sizesOf, type LiveFigure } from '../figure';

const GROUPS = 3;
/** What one year may count as, in dollars. */
const WORTHS = [100, 200, 300, 500, 700, 1000, 1500, 2000, 3000, 5000, 7000, 10_000];

const stretched = perValue((worth) => {
  const points = income().points.map(([age, dollars]) => [(age * worth) / 1000, dollars / 1000]);
  return { points, ...clustered(points, GROUPS) };
});

export const scaling: LiveFigure = {
  task: 'Stretch the age axis. When do the clusters flip?',
  slider: {
    label: 'One year counts as',
    min: 0,
    max: WORTHS.length - 1,
    first: 4,
    text: (i) => `$${brief(WORTHS[i])}`,
  },
  show({ value }) {
    const { points, labels, centroids } = stretched(WORTHS[value]);
    // Person i is of group i % 3.
    const pairings = new Set(labels.map((label, i) => `${label} ${i % GROUPS}`));
    const verdict =
      pairings.size === GROUPS
        ? 'They are the three real groups.'
        : 'They are not the real groups: young and old who earn alike share a cluster.';
    return {
      scene: sceneOf(
        { columns: ['age, counted in k$', 'income (k$)'], points },
        { labels, centroids, borders: true },
      ),
      words: `With a year worth $${brief(WORTHS[value])}, the clusters hold ${sizesOf(labels)} people. ${verdict}`,
      setup: { data: 'income', start: 'plusplus' },
    };
  },
};

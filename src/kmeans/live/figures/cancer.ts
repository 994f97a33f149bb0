import { cancerSplit, cancer as tumours } from '../../../../datasets/cancer';
import { lazy, pickColumns, pickRows } from '../../../../datasets/dataset';
import { clustered, scaledColumns } from '../../../../lessons/plots';
import { nameClusters } from '../../../../solutions/cancer';
import { assign } from '../../../../solutions/lloyd';
import { fitMinMax, transform } from '../../../../solutions/scaling';
import { percent } from '../../../figures/format';
import { perValue, sceneOf, type LiveFigure } from '../figure';

const split = lazy(() => {
  const data = pickColumns(tumours(), [0, 1]);
  const parts = [cancerSplit.train, cancerSplit.test].map((rows) => pickRows(data, rows));
  const scaler = fitMinMax(parts[0].points);
  const columns = scaledColumns(data.columns);
  return parts.map((part) => ({ ...part, columns, points: transform(part.points, scaler) }));
});
const clustering = perValue((k) => clustered(split()[0].points, k));

export const cancer: LiveFigure = {
  task: 'Slide k. Each cluster is named B or M by its training rows; the points are held-out rows, ringed where that name is wrong.',
  slider: { label: 'Clusters, k', min: 1, max: 12, first: 2 },
  show({ value: k }) {
    const [train, test] = split();
    const { centroids, labels } = clustering(k);
    const names = nameClusters(labels, train.classes, k);
    const [wrongInTrain, wrong] = [train, test].map(({ points, classes }) => {
      const nearest = assign(points, centroids);
      return points.filter((_, i) => names[nearest[i]] !== classes[i]);
    });
    const share = (missed: unknown[], { points }: typeof test): string =>
      percent(1 - missed.length / points.length);
    return {
      scene: sceneOf(test, {
        ...{ centroids, borders: true, known: test, labels: assign(test.points, centroids) },
        centroidNames: names.map((name) => test.classNames[name][0].toUpperCase()),
        ringed: { name: 'wrongly predicted', points: wrong },
      }),
      words: `With k = ${k} and two of the 30 columns, ${share(wrongInTrain, train)} of the training rows are right, and ${share(wrong, test)} of the ${test.points.length} held-out rows.`,
      setup: { data: 'unequal', groups: 2, k: 2, start: 'plusplus' },
    };
  },
};

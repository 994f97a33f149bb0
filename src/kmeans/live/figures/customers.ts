import { customers as shoppers } from '../../../../datasets/customers';
import { lazy, pickColumns } from '../../../../datasets/dataset';
import { rounded } from '../../../../datasets/draws';
import { clustered } from '../../../../lessons/plots';
import { assign } from '../../../../solutions/lloyd';
import { fitStandard, inverseTransform, transform } from '../../../../solutions/scaling';
import type { Point } from '../../../../solutions/types';
import { fixed, sceneOf, type LiveFigure } from '../figure';

const segments = lazy(() => {
  const raw = pickColumns(shoppers(), [1, 2]).points;
  const scaler = fitStandard(raw);
  const points = transform(raw, scaler);
  return { scaler, points, ...clustered(points, 5) };
});

export const customers: LiveFigure = {
  task: 'Drag the dashed ring, a new customer. Which segment takes them?',
  handles: { 'New customer': [0.3, 1] },
  show({ places }) {
    const { scaler, points, labels, centroids } = segments();
    const [label] = assign(places, centroids);
    function inUnits(place: Point): string {
      const [[income, spending]] = inverseTransform([place], scaler);
      return `income ${fixed(income, 0)} k$ and spending ${fixed(spending, 0)}`;
    }
    const size = labels.filter((each) => each === label).length;
    const strokes = [{ corners: [places[0], centroids[label]], label }];
    return {
      scene: sceneOf(
        { columns: ['income, scaled', 'spending, scaled'], points },
        { labels, centroids, borders: true, strokes },
      ),
      words: `A customer with ${inUnits(places[0])} joins segment ${label}: ${size} generated customers, around ${inUnits(centroids[label])}.`,
      // The playground's plane reaches to 10. Scaling both columns alike changes no cluster.
      setup: {
        data: 'drawn',
        k: 5,
        start: 'plusplus',
        points: points.map((point) => point.map((x) => rounded(4 * x, 1))),
      },
    };
  },
};

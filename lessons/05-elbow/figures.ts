import {
  brief,
  describeCalls,
  ifAnswered,
  seeded,
  type Ask,
  type Figure,
  type LinePlot,
} from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import { lazy, type Dataset } from '../../datasets/dataset';
import { noise } from '../../datasets/shapes';
import * as solution from '../../solutions/elbow';
import { clustered, elbowPlots, minMaxScaled, scatter } from '../plots';

const student = describeCalls(solution);
const evenSpread = lazy(() => noise({ count: 120, seed: 2 }));

async function elbowOf(ask: Ask, subject: string, { points }: Dataset): Promise<LinePlot[]> {
  const curve = await ask(student.inertiaCurve(points, 10, seeded(1)));
  // `findElbow` is promised a curve like this, so it is not blamed for what it does with another.
  const isValid = curve.length >= 3 && curve.every((inertia) => inertia > 0);
  const k = isValid ? await ifAnswered(ask(student.findElbow(curve))) : undefined;
  return elbowPlots(subject, curve, k);
}

export { drawFailingCall } from '../counterexample';

export const figures: Figure<Datasets>[] = [
  {
    id: 'curve',
    title: 'The elbow, by eye and by rule',
    draw: (ask, data) => elbowOf(ask, 'Age and income', minMaxScaled(data.income())),
  },
  {
    id: 'no-elbow',
    title: 'The rule names a k even where there are no clusters',
    async draw(ask) {
      const [, logged] = await elbowOf(ask, 'Noise', evenSpread());
      const marked = logged.marked && {
        ...logged.marked,
        name: `the rule says k = ${logged.marked.x}`,
      };
      return [
        scatter('Points placed at random', evenSpread(), { equalAspect: true }),
        { ...logged, title: 'Their curve has no sharp bend', marked },
      ];
    },
  },
  {
    id: 'choices',
    title: 'More clusters always fit better',
    async draw(ask, data) {
      const people = minMaxScaled(data.income());
      const curve = await ask(student.inertiaCurve(people.points, 10, seeded(1)));
      return [2, 3, 7].map((k) => {
        const { labels, centroids } = clustered(people.points, k);
        const note = k <= curve.length ? `inertia ${brief(curve[k - 1])}` : undefined;
        return scatter(`k = ${k}`, people, { labels, centroids, note, equalAspect: true });
      });
    },
  },
];

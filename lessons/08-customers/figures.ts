import { brief, count, describeCalls, seeded, seededRandom, type Figure } from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import { customerRecords } from '../../datasets/customers';
import { pickColumns, type Dataset } from '../../datasets/dataset';
import * as solution from '../../solutions/customers';
import { inertiaCurve } from '../../solutions/elbow';
import { fitStandard, transform } from '../../solutions/scaling';
import { elbowPlots, perDataset, scatter } from '../plots';

const student = describeCalls(solution);
const incomeAndSpending = (customers: Dataset): Dataset => pickColumns(customers, [1, 2]);

/** `segmentCustomers` does not return its curve, so the student's k is marked on ours. */
const curveOf = perDataset((customers: Dataset) => {
  const { points } = incomeAndSpending(customers);
  return inertiaCurve(transform(points, fitStandard(points)), 10, seededRandom(1));
});

const segmenting = (customers: Dataset): ReturnType<typeof student.segmentCustomers> =>
  student.segmentCustomers(customerRecords(customers), seeded(1));

export { drawFailingCall } from '../counterexample';

export const figures: Figure<Datasets>[] = [
  {
    id: 'elbow',
    title: 'How many segments?',
    async draw(ask, data) {
      const { segments } = await ask(segmenting(data.customers()));
      return elbowPlots('Scaled customers', curveOf(data.customers()), segments.length);
    },
  },
  {
    id: 'segments',
    title: 'The segments, largest first',
    async draw(ask, data) {
      const { segments, labels } = await ask(segmenting(data.customers()));
      return [
        scatter(count(segments.length, 'customer segment'), incomeAndSpending(data.customers()), {
          note: 'drawn in real units; distances were measured after scaling',
          labels,
          names: segments.map(({ size }, s) => `segment ${s} (${brief(size)})`),
          centroids: segments.map(({ income, spending }) => [income, spending]),
        }),
      ];
    },
  },
];

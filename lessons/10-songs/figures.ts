import {
  brief,
  count,
  describeCalls,
  seeded,
  Undrawable,
  viewOf,
  type Ask,
  type Box,
  type Figure,
  type Plot,
} from 'kmeans-kit';
import type { Datasets } from '../../datasets';
import { pickColumns, pickRows, type Labelled } from '../../datasets/dataset';
import { songRecords } from '../../datasets/songs';
import { fitStandard, transform } from '../../solutions/scaling';
import * as solution from '../../solutions/songs';
import type { Clustering, Verdict } from '../../solutions/types';
import { column } from '../../solutions/warmup';
import { clustered, perDataset, scatter } from '../plots';

const student = describeCalls(solution);
const [POPULARITY, DANCEABILITY, ACOUSTICNESS, LOUDNESS] = [0, 1, 2, 3];

async function boxOf(ask: Ask, name: string, values: readonly number[]): Promise<Box> {
  const { q1, median, q3 } = await ask(student.quartiles(values));
  const isInside = (x: number): boolean => q1 - 1.5 * (q3 - q1) <= x && x <= q3 + 1.5 * (q3 - q1);
  const inside = [q1, q3, ...values.filter(isInside)].sort((a, b) => a - b);
  const whiskers = [inside[0], inside.at(-1)!] as const;
  return { name, q1, median, q3, whiskers, outliers: values.filter((x) => !isInside(x)) };
}

const scaledClusters = ({ points, classNames }: Labelled): Clustering =>
  clustered(transform(points, fitStandard(points)), classNames.length);
const clustersOfAll = perDataset(scaledClusters);

export { drawFailingCall } from '../counterexample';

export const figures: Figure<Datasets>[] = [
  {
    id: 'boxes',
    title: 'The five columns, and their outliers',
    async draw(ask, data) {
      const { columns, points } = data.songs();
      const boxes = await Promise.all(
        columns.map((name, j) => boxOf(ask, name, column(points, j))),
      );
      const note = 'each column is stretched over its own range';
      return [{ kind: 'box', title: `Box plots of ${points.length} songs`, note, boxes }];
    },
  },
  {
    id: 'shares',
    title: 'One column has nearly all the say',
    async draw(ask, data) {
      const { columns, points } = data.songs();
      const shares = await ask(student.varianceShares(points));
      return [
        {
          kind: 'bars',
          title: 'Shares of the variance, unscaled',
          x: 'column',
          y: 'share of the variance (%)',
          categories: shares.map((_, j) => columns[j]?.replace(' (dB)', '') ?? 'extra'),
          series: [
            { name: 'share (%)', values: shares.map((share) => Number((100 * share).toFixed(3))) },
          ],
        },
      ];
    },
  },
  {
    id: 'scalings',
    title: 'Tidy clusters need not be the genres',
    async draw(ask, data) {
      const { raw, scaled } = await ask(
        student.compareScalings(songRecords(data.songs()), seeded(1)),
      );
      const songs = pickColumns(data.songs(), [POPULARITY, DANCEABILITY]);
      const plot = (title: string, { labels, silhouette, accuracy }: Verdict): Plot =>
        scatter(title, songs, {
          labels,
          note: `silhouette ${brief(silhouette)}, accuracy ${brief(accuracy)}`,
        });
      const note = 'in all three, danceability is drawn stretched, to be seen';
      return [
        plot('Clustered raw', raw),
        plot('Clustered after scaling', scaled),
        scatter('The genres', songs, { labels: songs.classes, names: songs.classNames, note }),
      ];
    },
  },
  {
    id: 'outliers',
    title: 'The scaled clusters, with and without the outliers',
    async draw(ask, data) {
      const songs = data.songs();
      const rows = await ask(student.inlierRows(songs.points));
      const stray = rows.find((row) => !(row in songs.points));
      if (stray !== undefined) throw new Undrawable(`there is no row ${stray}`);
      if (rows.length === 0) throw new Undrawable('no row is left');

      const all = pickColumns(songs, [LOUDNESS, ACOUSTICNESS]);
      const kept = new Set(rows);
      const outliers = all.points.filter((_, i) => !kept.has(i));
      const view = viewOf(all.points);
      return [
        scatter(`All ${all.points.length} songs`, all, {
          note: 'a song may be an outlier in a column that is not shown',
          labels: clustersOfAll(songs).labels,
          ringed: { name: 'outlier', points: outliers },
          view,
        }),
        scatter(`Without ${count(outliers.length, 'outlier')}`, pickRows(all, rows), {
          note: 'scaled and clustered again, but drawn in real units',
          labels: scaledClusters(pickRows(songs, rows)).labels,
          view,
        }),
      ];
    },
  },
];

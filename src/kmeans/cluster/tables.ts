import { brief, percent } from '../../figures/format';
import { alike } from './alike';
import type { Result } from './analyse';

/** A row for each k that was tried. */
export function trialRows({ trials, elbowK, silhouetteK }: Result): string[][] {
  const rows = trials.map(({ k, inertia, silhouette }) => [
    String(k),
    brief(inertia),
    silhouette?.toFixed(3) ?? '',
    [k === elbowK && 'elbow', k === silhouetteK && 'highest silhouette'].filter(Boolean).join(', '),
  ]);
  return [['k', 'inertia', 'silhouette', ''], ...rows];
}

/** A row for each cluster: its size, its centre in the file's units, and its commonest class. */
export function clusterRows({ columns, centroids, sizes, rows, commonest }: Result): string[][] {
  const centres = columns.map((_, j) => alike(centroids.map((centroid) => centroid[j])));
  const body = sizes.map((size, c) => {
    const known = commonest?.[c];
    return [
      String(c),
      brief(size),
      percent(size / rows),
      ...centres.map((centre) => centre[c]),
      ...(commonest ? [known ? `${known.name} (${brief(known.count)})` : ''] : []),
    ];
  });
  return [
    ['cluster', 'rows', 'share', ...columns, ...(commonest ? ['commonest class'] : [])],
    ...body,
  ];
}

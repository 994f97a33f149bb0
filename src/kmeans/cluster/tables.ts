import { brief, percent } from '../../figures/format';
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

/** The same decimals down a column: four figures, or more if the centres need them to differ. */
export function alike(values: readonly number[]): string[] {
  const size = Math.max(...values.map(Math.abs));
  const spread = Math.max(...values) - Math.min(...values);
  if (size >= 1e15 || (size > 0 && size < 1e-6))
    return values.map((value) => value.toExponential(3));
  const decimalsFor = (scale: number, figures: number): number =>
    figures - 1 - Math.floor(Math.log10(scale));
  const needed = Math.max(
    0,
    decimalsFor(size || 1, 4),
    spread > size * 1e-9 ? decimalsFor(spread, 2) : 0,
  );
  const format = new Intl.NumberFormat('en', {
    minimumFractionDigits: needed,
    maximumFractionDigits: needed,
    useGrouping: size >= 10_000,
    signDisplay: 'negative',
  });
  return values.map((value) => format.format(value));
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

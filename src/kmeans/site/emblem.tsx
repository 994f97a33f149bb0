import type { JSX } from 'preact';
import { blobs } from '../../../datasets/shapes';
import { colourOf } from '../../figures/theme';
import { chartTheme } from '../../web/shell/theme';

const { points, classes: labels } = blobs({ count: 105, spread: 1.55, seed: 4 });
const centroids = [...Map.groupBy(points, (_, i) => labels[i]).values()].map((group) =>
  [0, 1].map((j) => group.reduce((sum, point) => sum + point[j], 0) / group.length),
);

/** The home page's picture. */
export function Emblem(): JSX.Element {
  return (
    <svg class="emblem" viewBox="-11 -10.5 22 21" aria-hidden="true">
      {points.map(([x, y], i) => (
        <g key={i} style={{ color: colourOf(chartTheme.value, labels[i]) }}>
          <path d={`M${x} ${y}L${centroids[labels[i]]}`} />
          <circle cx={x} cy={y} r="0.24" />
        </g>
      ))}
      {centroids.map(([x, y], c) => (
        <circle key={c} class="centre" cx={x} cy={y} r="0.5" />
      ))}
    </svg>
  );
}

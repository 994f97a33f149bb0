import { brief, counted } from './format';
import { groupByLabel } from './groups';
import { coloursOf } from './image';
import type { LinePlot, Plot, ScatterPlot } from './plot';

const LISTED = 12;

const list = (items: readonly string[]): string =>
  items.slice(0, LISTED).join(', ') + (items.length > LISTED ? ' and more' : '');

function scatter({ points, labels, centroids, ringed, x, y }: ScatterPlot): string {
  const sizes = groupByLabel(points, labels).map(({ members }) => brief(members.length));
  return [
    `${counted(points.length, 'point')} by ${x} and ${y}`,
    labels && `in ${counted(sizes.length, 'group')} of ${list(sizes)}`,
    centroids && `with ${counted(centroids.length, 'centre')} marked`,
    ringed && `and ${ringed.points.length} ringed as ${ringed.name}`,
  ]
    .filter(Boolean)
    .join(', ');
}

function line({ values, firstX, marked, x, y }: LinePlot): string {
  if (values.length === 0) return `no values of ${y}`;
  const end = (i: number): string => `${brief(values[i])} at ${firstX + i}`;
  const course = `${y} by ${x} goes from ${end(0)} to ${end(values.length - 1)}`;
  return marked ? `${course}; ${marked.name}` : course;
}

function contents(plot: Plot): string {
  switch (plot.kind) {
    case 'scatter':
      return scatter(plot);
    case 'line':
      return line(plot);
    case 'bars':
      return plot.series
        .map(({ name, values }) => {
          const bars = values.map((value, i) => `${brief(value)} for ${plot.categories[i]}`);
          return `${name} has ${list(bars)}`;
        })
        .join('; ');
    case 'silhouette': {
      const negative = plot.samples.filter((sample) => sample < 0).length;
      return `the silhouettes of ${counted(plot.samples.length, 'point')}, ${negative} of them below 0`;
    }
    case 'matrix':
      return plot.counts
        .slice(0, LISTED)
        .map((row, r) => {
          const cells = row.map((count, c) => `${brief(count)} ${plot.columns[c]}`);
          return `${plot.rows[r]} has ${list(cells)}`;
        })
        .join('; ');
    case 'image':
      return `a picture of ${plot.width} by ${plot.height} pixels in ${counted(new Set(coloursOf(plot)).size, 'colour')}`;
    case 'box':
      return plot.boxes
        .map(
          ({ name, median, outliers }) =>
            `${name} has median ${brief(median)} and ${counted(outliers.length, 'outlier')}`,
        )
        .join('; ');
  }
}

/** One sentence for someone who cannot see the plot. */
export function summaryOf(plot: Plot): string {
  return `${plot.title}${plot.note ? ` (${plot.note})` : ''}: ${contents(plot)}.`;
}

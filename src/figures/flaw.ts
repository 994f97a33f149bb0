import { counted } from './format';
import type { Plot } from './plot';

/** Past this, the arithmetic that places ticks and borders overflows. */
const LARGEST = 1e100;

/** Every number anywhere in the value. */
export function numbersIn(value: unknown, found: number[] = []): number[] {
  if (typeof value === 'number') found.push(value);
  if (typeof value !== 'object' || !value) return found;
  for (const part of Array.isArray(value) ? value : Object.values(value)) numbersIn(part, found);
  return found;
}

function shortRow(noun: string, rows: readonly (readonly number[])[] = []): string | undefined {
  const row = rows.find(({ length }) => length < 2);
  return row && `a ${noun} has ${counted(row.length, 'number')}, and it takes 2 to place it`;
}

function missingPart(plot: Plot): string | undefined {
  switch (plot.kind) {
    case 'scatter':
      if (plot.points.length === 0) return 'there are no points';
      return (
        shortRow('point', plot.points) ??
        shortRow('point', plot.ringed?.points) ??
        shortRow('centroid', plot.centroids) ??
        shortRow('centroid', plot.trails?.flat())
      );
    case 'line':
      return plot.values.length === 0 ? 'the list of values is empty' : undefined;
    case 'bars':
      return plot.categories.length === 0 ? 'the list of values is empty' : undefined;
    case 'silhouette':
      return plot.samples.length === 0 ? 'the list of silhouettes is empty' : undefined;
    case 'matrix':
      return plot.rows.length === 0 ? 'the list of labels is empty' : undefined;
    case 'image': {
      const { width, height, colours } = plot;
      if (colours !== '' && colours.length === 6 * width * height) return undefined;
      return `a picture of ${width} by ${height} has ${counted(colours.length / 6, 'pixel')}`;
    }
    case 'box':
      return undefined;
  }
}

function unplaceable(plot: Plot): string | undefined {
  const value = numbersIn(plot).find((number) => !(Math.abs(number) <= LARGEST));
  return value === undefined ? undefined : `it leads to ${value}, which has no place on an axis`;
}

/** Why the plot cannot be drawn, as the end of a sentence; undefined if it can. */
export const flawIn = (plot: Plot): string | undefined => missingPart(plot) ?? unplaceable(plot);

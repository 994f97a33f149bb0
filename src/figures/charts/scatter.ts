import { Delaunay } from 'd3-delaunay';
import { clusterName, groupByLabel } from '../groups';
import type { ScatterPlot } from '../plot';
import { colourOf, faded, markerOf, type Theme } from '../theme';
import { frame, xy, type Config, type Series } from './frame';
import { trace, type Painter } from './paint';
import { planeAxes } from './plane';

/** So few points are drawn large, and stay visible under a centroid at the same place. */
const FEW_POINTS = 8;

export const radiusFor = ({ length }: ScatterPlot['points']): number =>
  length <= FEW_POINTS ? 9 : length <= 250 ? 3.6 : 2.6;

function pointSeries({ points, labels, names }: ScatterPlot, theme: Theme): Series[] {
  return groupByLabel(points, labels).map(({ label, members }) => {
    const { pointStyle, rotation, size } = markerOf(label);
    const unlabelledName = labels ? 'no label' : names?.[0];
    return {
      label: label === undefined ? unlabelledName : (names?.[label] ?? clusterName(label)),
      data: members.map(xy),
      backgroundColor: faded(colourOf(theme, label), 0.82),
      borderWidth: 0,
      pointStyle,
      pointRotation: rotation,
      pointRadius: radiusFor(points) * size,
    };
  });
}

function trailSeries({ trails = [] }: ScatterPlot, theme: Theme): Series[] {
  if (trails.length < 2) return [];
  return trails[0].map((_, c) => ({
    label: c === 0 ? 'earlier place' : undefined,
    data: trails.filter((step) => c in step).map((step) => xy(step[c])),
    showLine: true,
    borderColor: theme.ink,
    backgroundColor: theme.paper,
    borderWidth: 1.5,
    pointRadius: 3,
  }));
}

function ringSeries({ points, ringed }: ScatterPlot, theme: Theme): Series[] {
  if (!ringed?.points.length) return [];
  const ring = { borderColor: theme.ink, backgroundColor: 'transparent', borderWidth: 1 };
  return [
    {
      label: ringed.name,
      data: ringed.points.map(xy),
      pointRadius: radiusFor(points) * 1.8,
      ...ring,
    },
  ];
}

function centroidSeries(plot: ScatterPlot, theme: Theme): Series[] {
  const { points, centroids = [], centroidName = 'centroid' } = plot;
  if (centroids.length === 0) return [];
  const shape = { data: centroids.map(xy), pointStyle: 'crossRot' } as const;
  const cross = { ...shape, borderColor: theme.ink, borderWidth: 2.6, pointRadius: 8 };
  const halo = { ...shape, borderColor: theme.paper, borderWidth: 5, pointRadius: 9 };
  return [...(points.length > FEW_POINTS ? [halo] : []), { ...cross, label: centroidName }];
}

/** The Voronoi cells are found in the data's units, where k-means measures its distances. */
export function borders({ centroids = [] }: ScatterPlot, theme: Theme): Painter {
  return (pen, at, { scales: { x, y } }) => {
    const sites = Delaunay.from(centroids.map(([cx, cy]): [number, number] => [cx, cy]));
    for (const cell of sites.voronoi([x.min, y.min, x.max, y.max]).cellPolygons()) {
      trace(pen, cell.map(at));
      pen.fillStyle = faded(colourOf(theme, cell.index), 0.09);
      pen.fill();
      pen.strokeStyle = theme.neutral;
      pen.stroke();
    }
  };
}

function residuals({ points, labels = [], centroids = [] }: ScatterPlot, theme: Theme): Painter {
  return (pen, at) =>
    points.forEach((point, i) => {
      if (!(labels[i] in centroids)) return;
      trace(pen, [at(point), at(centroids[labels[i]])]);
      pen.strokeStyle = faded(colourOf(theme, labels[i]), 0.55);
      pen.stroke();
    });
}

export function scatterChart(plot: ScatterPlot, theme: Theme): Config {
  const layers = [pointSeries, ringSeries, trailSeries, centroidSeries];
  return frame(plot, theme, {
    datasets: layers.flatMap((layer) => layer(plot, theme)),
    ...planeAxes(plot, theme),
    under(...tools) {
      if (plot.borders && plot.centroids?.length) borders(plot, theme)(...tools);
      if (plot.residuals) residuals(plot, theme)(...tools);
    },
  });
}

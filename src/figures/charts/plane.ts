import type { Chart, Scale } from 'chart.js';
import { extent } from '../groups';
import type { Range, ScatterPlot } from '../plot';
import type { Theme } from '../theme';
import { axis, padded, PADDING, type Axis } from './frame';

type View = Record<'x' | 'y', Range>;

// The axes take a fixed room, so that the size of the plane is known before its ticks are chosen.
const X_AXIS_HEIGHT = 44;
const yAxisWidth = ({ y }: View): number => (Math.max(-y[0], y[1]) >= 1000 ? 76 : 56);

/** The smallest view that shows all of the points, with a margin. */
export function viewOf(points: readonly (readonly number[])[]): View {
  const range = (j: number): Range => padded(extent(points.map((point) => point[j])));
  return { x: range(0), y: range(1) };
}

/** Widens one of the ranges until a unit takes as many pixels on both axes. */
function withEqualUnits(view: View, chart: Chart): View {
  const captions = chart.boxes.filter((box) => box.fullSize && box.height);
  const captionsHeight = captions.reduce((total, box) => total + box.height, 0);
  const width = chart.width - PADDING.left - PADDING.right - yAxisWidth(view);
  const height = chart.height - PADDING.top - PADDING.bottom - X_AXIS_HEIGHT - captionsHeight;
  if (width <= 0 || height <= 0) return view;

  const unitsPerPixel = Math.max((view.x[1] - view.x[0]) / width, (view.y[1] - view.y[0]) / height);
  const widened = ([low, high]: Range, pixels: number): Range => [
    (low + high - unitsPerPixel * pixels) / 2,
    (low + high + unitsPerPixel * pixels) / 2,
  ];
  return { x: widened(view.x, width), y: widened(view.y, height) };
}

/** The two axes of a scatter plot. */
export function planeAxes(plot: ScatterPlot, theme: Theme): Record<'x' | 'y', Axis> {
  const { points, centroids = [], trails = [], ringed } = plot;
  const view = plot.view ?? viewOf([points, centroids, trails.flat(), ringed?.points ?? []].flat());

  function along(id: 'x' | 'y'): Axis {
    function setRange(scale: Scale): void {
      [scale.min, scale.max] = (plot.equalAspect ? withEqualUnits(view, scale.chart) : view)[id];
    }
    return axis(theme, plot[id], {
      afterDataLimits: setRange,
      afterBuildTicks(scale: Scale) {
        // Chart.js has just stretched the range to its outermost ticks.
        setRange(scale);
        scale.ticks = scale.ticks.filter(({ value }) => scale.min <= value && value <= scale.max);
      },
      afterFit(scale: Scale) {
        scale.paddingLeft = scale.paddingRight = scale.paddingTop = scale.paddingBottom = 0;
        if (id === 'x') scale.height = X_AXIS_HEIGHT;
        else scale.width = yAxisWidth(view);
      },
      grid: { display: plot[id] !== '' },
      ticks: { display: plot[id] !== '', maxTicksLimit: 10 },
    } as Axis);
  }
  return { x: along('x'), y: along('y') };
}

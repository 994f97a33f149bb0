import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../solutions/types';
import { brief } from '../../figures/format';
import type { LinePlot, ScatterPlot } from '../../figures/plot';
import { html } from '../../report/html';
import { Charted } from '../lesson/charted';
import { moveAt, type Run } from './run';
import { Stage } from './stage';
import { useSettled } from './use-runs';

interface Props {
  title: string;
  plane: ScatterPlot;
  run: Run;
  step: number;
}

interface PaneProps extends Props {
  ringed?: Point[];
  onMove(centroids: readonly Point[]): void;
  onDraw?(at: number[]): void;
}

/** One run at one step. A run that is over stays at its last. */
export function Pane({
  title,
  plane,
  run,
  step: wanted,
  ringed,
  onMove,
  onDraw,
}: PaneProps): JSX.Element {
  const step = Math.min(wanted, run.steps.length - 1);
  const { centroids, labels, inertia } = run.steps[step];
  const before = useRef({ run, centroids });
  useEffect(() => void (before.current = { run, centroids }));
  const hasStepped = before.current.run === run && before.current.centroids !== centroids;

  const trails = run.steps
    .slice(0, step)
    .filter((each, i) => moveAt(i) !== 'assign' && each.centroids !== centroids);
  const plot: ScatterPlot = {
    ...plane,
    title,
    centroids,
    labels,
    borders: step > 0,
    trails: trails.map((each) => each.centroids),
    ringed: ringed && { name: 'labelled differently', points: ringed },
  };
  return (
    <section class="card pane" aria-label={title}>
      <h2>
        {title} {inertia !== undefined && <small>inertia {brief(inertia)}</small>}
      </h2>
      <Stage
        plot={plot}
        from={hasStepped ? before.current.centroids : undefined}
        onMove={(c, to) => onMove(centroids.with(c, to))}
        onDraw={onDraw}
      />
    </section>
  );
}

/** While a centroid is dragged, the curve waits, so that the plane gets all of each frame. */
export function Curve({ title, run: latest, step }: Omit<Props, 'plane'>): JSX.Element | null {
  const run = useSettled(latest);
  const values = run.steps.flatMap(({ inertia }) => inertia ?? []);
  if (values.length === 0) return null;
  const at = Math.min(step, values.length);
  const plot: LinePlot = {
    kind: 'line',
    title: `${title}: inertia by step`,
    x: 'step',
    y: 'inertia',
    firstX: 1,
    values,
    marked: { x: at, name: at === 0 ? 'not begun' : `step ${at}` },
  };
  return (
    <div class="card curve">
      <Charted from={[run, at]} build={(canvasFor) => html`${canvasFor(plot)}`} />
    </div>
  );
}

import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../solutions/types';
import { brief } from '../../figures/format';
import type { ScatterPlot } from '../../figures/plot';
import { moveAt, type Run } from './run';
import { Stage } from './stage';

interface Props {
  title: string;
  plane: ScatterPlot;
  run: Run;
  step: number;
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
}: Props): JSX.Element {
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

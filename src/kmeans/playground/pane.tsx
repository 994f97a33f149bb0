import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import type { Point } from '../../../solutions/types';
import { chartTheme } from '../../web/shell/theme';
import { digitsFor, numberText } from './digits';
import { legendOf, type Scene } from './painter';
import { stepAt, trailsTo, type Run } from './run';
import { Stage } from './stage';

interface Props {
  title: string;
  plane: Scene;
  run: Run;
  step: number;
  ringed?: Point[];
  onGrab(): void;
  onMove(centroids: readonly Point[]): void;
  onDraw?(at: Point, isPress: boolean): void;
}

/** One run at one step. */
export function Pane({ title, plane, run, step, ringed, onMove, ...pointer }: Props): JSX.Element {
  const { centroids, labels, inertia } = stepAt(run, step);
  const before = useRef({ run, centroids });
  useEffect(() => void (before.current = { run, centroids }));
  const hasStepped = before.current.run === run && before.current.centroids !== centroids;

  const scene: Scene = {
    ...plane,
    title,
    centroids,
    labels,
    borders: labels !== undefined,
    trails: trailsTo(run, step),
    ringed: ringed && { name: 'labelled differently', points: ringed },
  };
  const digits = digitsFor(run.steps.flatMap((each) => each.inertia ?? []));
  return (
    <section class="card pane" aria-label={title}>
      <h2>
        {title} {inertia !== undefined && <small>inertia {numberText(inertia, digits)}</small>}
      </h2>
      <Stage
        scene={scene}
        theme={chartTheme.value}
        from={hasStepped ? before.current.centroids : undefined}
        handles={centroids.map((at, c) => ({ name: `Centroid ${c}`, at }))}
        onMove={(c, to) => onMove(centroids.with(c, to))}
        {...pointer}
      />
      {scene.known && <p class="legend">{legendOf(scene.known)}</p>}
    </section>
  );
}

import type { JSX } from 'preact';
import type { LinePlot } from '../../figures/plot';
import { html } from '../../report/html';
import { Charted } from '../../web/shell/charted';
import type { Run } from './run';
import { useSettled } from './use-runs';

/** Long enough for the whole run to be worked out after a drag. */
const WAIT_MS = 200;

interface Props {
  title: string;
  run: Run;
  step: number;
}

/** While a centroid is dragged, the curve waits, so that the plane gets all of each frame. */
export function Curve({ title, run: latest, step }: Props): JSX.Element {
  const run = useSettled(latest, WAIT_MS);
  const values = run.steps.flatMap(({ inertia }) => inertia ?? []);
  if (values.length === 0)
    return <p class="missing">The inertia curve appears with the first move.</p>;
  const at = Math.min(step, values.length);
  // An axis rounds numbers of ten digits, until all its ticks read alike.
  const isHuge = values.some((value) => value >= 1e9);
  const plot: LinePlot = {
    kind: 'line',
    title: `${title}: inertia by step`,
    x: 'step',
    y: isHuge ? 'inertia, in millions' : 'inertia',
    firstX: 1,
    values: isHuge ? values.map((value) => value / 1e6) : values,
    marked: { x: at, name: at === 0 ? 'not begun' : `step ${at}` },
  };
  return (
    <div class="card curve">
      <Charted from={[run, at]} build={(canvasFor) => html`${canvasFor(plot)}`} />
    </div>
  );
}

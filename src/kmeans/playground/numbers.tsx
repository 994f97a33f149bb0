import type { ComponentChildren, JSX } from 'preact';
import { squaredDistance } from '../../../solutions/lloyd';
import type { Point } from '../../../solutions/types';
import { numberText, placeText } from './digits';
import type { Scene } from './painter';
import type { Step } from './run';
import { isPlace } from './setup';

const MOST_LISTED = 20;

const AXES = ['x', 'y'];

interface TableProps {
  caption: string;
  heads: readonly string[];
  rows: ComponentChildren[][];
}

function Table({ caption, heads, rows }: TableProps): JSX.Element {
  return (
    <div class="scrolls" tabIndex={0}>
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            {heads.map((head) => (
              <th>{head}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((cells) => (
            <tr>
              {cells.map((cell) => (
                <td>{cell}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

interface Props {
  title: string;
  plane: Scene;
  step: Step;
  onMove(centroids: readonly Point[]): void;
  /** Given for a drawing. */
  onRemove?(index: number): void;
}

function Centroids({ plane: { known }, step, onMove }: Props): JSX.Element {
  const { centroids, labels = [] } = step;
  function coordinate(c: number, j: number): JSX.Element {
    function type({ valueAsNumber }: HTMLInputElement): void {
      const place = centroids[c].with(j, valueAsNumber);
      if (isPlace(place)) onMove(centroids.with(c, place));
    }
    const shown = Number(centroids[c][j].toPrecision(6));
    return (
      <input
        type="number"
        step="any"
        aria-label={`${AXES[j]} of centroid ${c}`}
        value={shown}
        onChange={(event) => type(event.currentTarget)}
      />
    );
  }
  const species = known?.classNames ?? [];
  const rows = centroids.map((_, c) => [
    c,
    coordinate(c, 0),
    coordinate(c, 1),
    labels.filter((label) => label === c).length,
    ...species.map((_, s) => labels.filter((l, i) => l === c && known!.classes[i] === s).length),
  ]);
  return (
    <Table
      caption="Type a coordinate to start again from there."
      heads={['centroid', ...AXES, 'points', ...species]}
      rows={rows}
    />
  );
}

function Points({ plane: { points }, step, onRemove }: Props): JSX.Element {
  const { centroids, labels } = step;
  const remover = (i: number): JSX.Element => (
    <button
      class="button quiet"
      aria-label={`Remove ${placeText(points[i])}`}
      onClick={() => onRemove!(i)}
    >
      Remove
    </button>
  );
  const rows = points.map((point, i) => [
    placeText(point),
    ...centroids.map((centroid) => numberText(squaredDistance(point, centroid))),
    labels?.[i] ?? 'none',
    ...(onRemove ? [remover(i)] : []),
  ]);
  return (
    <Table
      caption="Each point’s squared distance to each centroid."
      heads={[
        'point',
        ...centroids.map((_, c) => `to ${c}`),
        'cluster',
        ...(onRemove ? ['edit'] : []),
      ]}
      rows={rows}
    />
  );
}

/** One step of a run as numbers, to check by hand. */
export function Numbers(props: Props): JSX.Element {
  const { title, plane, step } = props;
  return (
    <section class="card numbers">
      <h2>{title}: the numbers</h2>
      {step.centroids.length > 0 && <Centroids {...props} />}
      {plane.points.length <= MOST_LISTED ? (
        <Points {...props} />
      ) : (
        <small>Points are listed too when there are {MOST_LISTED} or fewer.</small>
      )}
    </section>
  );
}

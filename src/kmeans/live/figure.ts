import type { Dataset } from '../../../datasets/dataset';
import type { Point } from '../../../solutions/types';
import { viewOf } from '../../figures/charts/plane';
import type { Plot } from '../../figures/plot';
import type { Scene } from '../playground/painter';
import type { Setup } from '../playground/setup';

/** All that the reader can change: where the handles are, and the slider's value. */
export interface State {
  places: readonly Point[];
  value: number;
}

export interface Shown {
  scene: Scene;
  /** Stands under the plane. */
  chart?: Plot;
  /** What the figure shows now, for everyone, and in full for those who cannot see it. */
  words: string;
  /** Where the link to the playground leads. */
  setup: Partial<Setup>;
}

/** A figure to play with, which takes the place of a lesson's `play.png`. */
export interface LiveFigure {
  /** What to try. */
  task: string;
  /** Where each handle is at first, by its name. */
  handles?: Readonly<Record<string, Point>>;
  slider?: {
    label: string;
    min: number;
    max: number;
    step?: number;
    first: number;
    text?(value: number): string;
  };
  /** Only this may call the reference, which an export lacks for the lessons that it leaves out. */
  show(state: State): Shown;
}

export const firstState = ({ handles = {}, slider }: LiveFigure): State => ({
  places: Object.values(handles),
  value: slider?.first ?? 0,
});

/** The first two columns, on equal axes. */
export function sceneOf({ columns: [x, y], points }: Dataset, rest: Partial<Scene>): Scene {
  const plane = { x, y, points, view: viewOf(points), equalAspect: true };
  return { kind: 'scatter', title: 'Figure', ...plane, ...rest };
}

export const onXY = (points: readonly Point[]): Dataset => ({
  columns: ['x', 'y'],
  points: points as number[][],
});

/** To one decimal, or as many as given. */
export const fixed = (value: number, decimals: number = 1): string =>
  String(Number(value.toFixed(decimals)));

export const pair = (place: Point): string => `[${place.map((x) => fixed(x)).join(', ')}]`;

export const total = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

export const sizesOf = (labels: readonly number[]): string =>
  new Intl.ListFormat('en-GB').format(
    [...Map.groupBy(labels, (label) => label)]
      .sort(([a], [b]) => a - b)
      .map(([, members]) => String(members.length)),
  );

/** Works out each result once, since a slider comes back to the same values. */
export function perValue<T>(make: (value: number) => T): (value: number) => T {
  const results = new Map<number, T>();
  return (value) => results.get(value) ?? results.set(value, make(value)).get(value)!;
}

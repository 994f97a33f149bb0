import { useState } from 'preact/hooks';
import { normal, rounded, uniform } from '../../../datasets/draws';
import type { Point } from '../../../solutions/types';
import { isAlike } from '../../grading/values/compare';
import { recall, remember } from '../../web/storage/saved';
import { MOST_POINTS, type Setup } from './setup';
import type { Experiment } from './use-experiment';

export const PENS = { spray: 'Spray', single: 'One point' };

export interface Drawing {
  pen: keyof typeof PENS;
  setPen(pen: keyof typeof PENS): void;
  /** For a press on the plane, and then for each move of the pointer. */
  draw(at: Point, isPress: boolean): void;
  add(points: readonly Point[]): void;
  addClump(): void;
  remove(index: number): void;
  clear(): void;
  /** Missing when there is nothing to undo. */
  undo?(): void;
}

/** The student's own drawing, which the browser keeps between visits. */
export const savedDrawing = (): Point[] => recall<Point[]>('drawn') ?? [];

const scattered = (around: Point, length: number, spread: number): Point[] =>
  Array.from({ length }, () => around.map((x) => rounded(normal(Math.random, x, spread), 2)));

export function useDrawing({ setup, change }: Experiment): Drawing {
  const { points, centroids, k } = setup;
  const [pen, setPen] = useState<Drawing['pen']>('spray');
  const [earlier, setEarlier] = useState<Partial<Setup>[]>([]);
  // A drawing that came in a link must not replace the saved one.
  const [isOwn] = useState(() => savedDrawing().length === 0 || isAlike(savedDrawing(), points));

  function show(part: Partial<Setup>): void {
    change(part);
    if (isOwn) remember('drawn', part.points);
  }
  function edit(part: Partial<Setup>): void {
    setEarlier([...earlier, { points, centroids, k }]);
    show(part);
  }
  function add(added: readonly Point[], apply = edit): void {
    if (points.length < MOST_POINTS) apply({ points: [...points, ...added].slice(0, MOST_POINTS) });
  }
  function draw(at: Point, isPress: boolean): void {
    if (pen === 'spray') add(scattered(at, 2, 0.45), isPress ? edit : show);
    else if (isPress) add([at.map((x) => rounded(x, 0))]);
  }
  function undo(): void {
    show(earlier.at(-1)!);
    setEarlier(earlier.slice(0, -1));
  }

  return {
    ...{ pen, setPen, draw, add },
    addClump: () =>
      add(scattered([uniform(Math.random, -7, 7), uniform(Math.random, -7, 7)], 30, 1)),
    remove: (index) => edit({ points: points.toSpliced(index, 1) }),
    clear: () => edit({ points: [], centroids: [] }),
    undo: earlier.length > 0 ? undo : undefined,
  };
}

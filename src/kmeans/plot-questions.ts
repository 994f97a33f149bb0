// The questions on a figure that k-means adds to a paper.
import { shuffled, type PlotMaker, type Random, type Spot } from '../questions/question';

const between = (low: number, high: number, random: Random): number =>
  low + Math.floor(random() * (high - low + 1));

const ticks = (count: number, first: number = 0, step: number = 1): number[] =>
  Array.from({ length: count }, (_, i) => first + i * step);

const SIDE = ticks(10);
const SPOTS = SIDE.flatMap((x) => SIDE.map((y): Spot => [x, y]));
/** Squared distances to the two centroids differ by this much, so that the nearer is plain to see. */
const CLEAR_GAP = 12;

/** Two centroids, and three points about each that have a whole mean. */
function layout(random: Random): { centroids: Spot[]; points: Spot[] } {
  const squared = ([x, y]: Spot, [u, v]: Spot): number => (x - u) ** 2 + (y - v) ** 2;
  const isWhole = (points: Spot[]): boolean =>
    [0, 1].every((j) => points.reduce((sum, point) => sum + point[j], 0) % 3 === 0);
  for (;;) {
    const [a, b, ...rest] = shuffled(SPOTS, random);
    const groups = [1, -1].map((side) => {
      const near = rest.filter((p) => side * (squared(p, b) - squared(p, a)) >= CLEAR_GAP);
      const trios = near.slice(2).map((third) => [near[0], near[1], third]);
      return trios.find(isWhole) ?? [];
    });
    const points = groups.flat();
    if (points.length === 6 && squared(a, b) >= 16) return { centroids: [a, b], points };
  }
}

const nextStep: PlotMaker = {
  lesson: 'lloyd',
  async make(random, ask) {
    const { centroids, points } = layout(random);
    const labels = await ask<number[]>({ fn: 'assign', args: [points, centroids] });
    const [a, b] = await ask<number[][]>({
      fn: 'updateCentroids',
      args: [points, labels, centroids],
    });
    return {
      kind: 'plot',
      lead: 'The six dots are points. The squares A and B are the centroids.',
      grid: {
        x: { name: 'x', ticks: SIDE },
        y: { name: 'y', ticks: SIDE },
        dots: points,
        marks: { A: centroids[0], B: centroids[1] },
      },
      prompt:
        'Where are A and B after one step of k-means, which assigns and then updates? Give each as (x, y).',
      answer: `A (${a.join(', ')}), B (${b.join(', ')})`,
    };
  },
};

const MAX_K = 9;

/** It falls steeply as far as `k`, and hardly at all from there. */
function bentCurve(k: number, random: Random): number[] {
  const [top, bend] = [between(80, 100, random), between(11, 15, random)];
  return ticks(MAX_K, 1).map((at) => {
    if (at >= k) return bend - (at - k);
    const left = (k - at) / (k - 1);
    return Math.round(bend + (top - bend) * (0.8 * left + 0.2 * left ** 2));
  });
}

const elbow: PlotMaker = {
  lesson: 'elbow',
  async make(random, ask) {
    const curve = bentCurve(between(2, 6, random), random);
    return {
      kind: 'plot',
      lead: 'This is the inertia of k-means on one data set, for each k.',
      grid: {
        x: { name: 'k', ticks: ticks(MAX_K, 1) },
        y: { name: 'inertia', ticks: ticks(11, 0, 10) },
        dots: curve.map((inertia, i) => [i + 1, inertia]),
        isCurve: true,
      },
      prompt: 'Which k does the elbow method choose?',
      answer: `k = ${await ask<number>({ fn: 'findElbow', args: [curve] })}`,
    };
  },
};

export const plotQuestions: PlotMaker[] = [nextStep, elbow];

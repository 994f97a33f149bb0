import { existsSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { folderOf } from '../../src/course/course';
import { builtIn } from '../../src/kmeans/course';
import { firstState, type State } from '../../src/kmeans/live/figure';
import { LIVE_FIGURES } from '../../src/kmeans/live/figures';

const wordsOf = (id: string, change: Partial<State> = {}) =>
  LIVE_FIGURES[id].show({ ...firstState(LIVE_FIGURES[id]), ...change }).words;

test.each(builtIn.lessons.filter(({ number }) => number <= 11))(
  '$id has a still, and a figure whose words follow whatever the reader does',
  async (lesson) => {
    expect(existsSync(`lessons/${folderOf(lesson)}/play.png`)).toBe(true);
    const { handles = {}, slider } = LIVE_FIGURES[lesson.id];
    const { min = 0, max = 0 } = slider ?? {};
    // Whole numbers, so that handles also meet each other and the points.
    const coordinate = fc.integer({ min: -9, max: 9 });
    const states = fc.record({
      places: fc.tuple(...Object.keys(handles).map(() => fc.tuple(coordinate, coordinate))),
      value: fc.integer({ min, max }),
    });
    const said = (await fc.sample(states, { seed: 1, numRuns: 8 })).map((state) =>
      wordsOf(lesson.id, state),
    );
    expect(said.join()).not.toMatch(/NaN|undefined|Infinity/);
    expect(new Set(said).size).toBeGreaterThan(1);
  },
);

test('each figure makes its point', () => {
  expect(wordsOf('warmup')).toMatch(/\[5, 4\].* 8 .* 8:/);
  expect(wordsOf('scaling')).toMatch('not the real groups');
  expect(wordsOf('scaling', { value: 9 })).toMatch('the three real groups');
  expect(wordsOf('lloyd', { value: 15 })).toMatch('Converged.');
  expect(wordsOf('inertia', { places: [[5, 5]] })).toMatch(/inertia is 20\..*least/);
  expect(wordsOf('seeding')).toMatch('times the best');
  expect(
    wordsOf('seeding', {
      places: [
        [5, 3],
        [-3, 5],
        [-5, -3],
        [3, -5],
      ],
    }),
  ).toMatch('No start is known');
  const gain = (k: number) => parseFloat(wordsOf('elbow', { value: k }).match(/[\d.]+%/)![0]);
  expect(gain(4)).toBeGreaterThan(3 * gain(5));
  const [a, b, s] = wordsOf('silhouette')
    .match(/\d\.\d\d/g)!
    .map(Number);
  expect((b - a) / Math.max(a, b)).toBeCloseTo(s, 2);
  expect(wordsOf('iris', { value: 6 })).toMatch(/144 of 150.*0\.89/);
  expect(wordsOf('limits', { places: [[92, 42]] })).toMatch(
    'mean is [20, 10] and the median is [2, 2]',
  );
});

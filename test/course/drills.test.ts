// Each drill is solved again from what the student sees: its words and its plots.
import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { findElbow } from '../../solutions/elbow';
import { inertia } from '../../solutions/inertia';
import { matchedAccuracy } from '../../solutions/iris';
import { kMedians } from '../../solutions/limits';
import { assign, lloyd, squaredDistance, updateCentroids } from '../../solutions/lloyd';
import { fitMinMax, transform } from '../../solutions/scaling';
import { silhouetteSamples } from '../../solutions/silhouette';
import { drillOf } from '../../src/course/drill';
import { flawIn } from '../../src/figures/flaw';
import { builtIn } from '../../src/kmeans/course';

const numbersIn = (text: string) => (text.match(/-?\d+(\.\d+)?/g) ?? []).map(Number);
const rows = (values: number[]) => values.map((value) => [value]);
const pairs = (values: number[]) => values.flatMap((x, i) => (i % 2 ? [] : [[x, values[i + 1]]]));
const scaled = (x: number, fitted: number[]) => transform([[x]], fitMinMax(rows(fitted)))[0][0];
const THREE_AND_TWO = [0, 0, 0, 1, 1];

/** Accepts an option that shows these numbers, to three figures. */
const is =
  (...answer: number[]) =>
  (text: string) =>
    String(numbersIn(text)) === String(answer.map((x) => Number(x.toPrecision(3))));

/** By lesson, one for each drill. From a prompt's numbers and its plots, each makes a judge of options. */
const SOLVERS = {
  warmup: [(n) => is(pairs(n.slice(0, 6)).reduce((sum, point) => sum + point[n[6]], 0) / 3)],
  scaling: [(n) => is(scaled(n[3], n.slice(0, 3)))],
  lloyd: [
    (n) => is(...lloyd(rows(n.slice(0, 5)), rows(n.slice(5)), 1).centroids.flat()),
    (n, _, texts) => (text) =>
      texts.every(
        (other) => squaredDistance(n, numbersIn(text)) <= squaredDistance(n, numbersIn(other)),
      ),
  ],
  inertia: [
    (n) => is(inertia(rows(n), THREE_AND_TWO, updateCentroids(rows(n), THREE_AND_TWO, [[0], [0]]))),
  ],
  seeding: [
    (_, plots) => (text) => {
      const end = ({ points, centroids: start }) => {
        const { centroids } = lloyd(points, start);
        return inertia(points, assign(points, centroids), centroids);
      };
      return end(plots.find(({ title }) => title === text)) > 1.01 * Math.min(...plots.map(end));
    },
    (n) =>
      is((100 * (n[5] - n[4]) ** 2) / n.slice(0, 4).reduce((sum, x) => sum + (x - n[4]) ** 2, 0)),
  ],
  elbow: [(_, [{ values }]) => is(findElbow(values))],
  silhouette: [
    // A wrong plot has to differ plainly, in some cluster.
    (_, [{ points, labels }, ...plots]) =>
      (text) => {
        const { samples } = plots.find(({ title }) => title === text);
        const gaps = silhouetteSamples(points, labels).map((s, i) => s - samples[i]);
        return Map.groupBy(gaps, (_, i) => labels[i])
          .values()
          .every((own) => Math.abs(own.reduce((a, b) => a + b) / own.length) < 0.15);
      },
    (n) => is(silhouetteSamples(rows(n.slice(0, 5)), THREE_AND_TWO)[n.indexOf(n[5])]),
  ],
  iris: [
    (n) => {
      const cells = n.flatMap((count, i) => Array(count).fill(i));
      return is(
        cells.length *
          matchedAccuracy(
            cells.map((i) => Math.floor(i / 3)),
            cells.map((i) => i % 3),
          ),
      );
    },
  ],
  customers: [(n) => is(...n.map((label) => 3 - n.filter((other) => other === label).length))],
  cancer: [(n) => is(scaled(n[5], n.slice(0, 2)))],
  songs: [
    (n) => {
      const [, q1, , q3] = n.sort((a, b) => a - b);
      return is(2.5 * q3 - 1.5 * q1);
    },
  ],
  limits: [(n) => is(...kMedians(pairs(n), [[0, 0]]).centroids[0])],
};

describe.each(Object.entries(SOLVERS))('%s', (id, solvers) => {
  const lesson = builtIn.lessons.find((each) => each.id === id)!;

  test('exactly one option is right, and it is the one that is marked so', async () => {
    expect((await lesson.drills!()).drills).toHaveLength(solvers.length);
    const property = fc.asyncProperty(fc.nat(1e9), async (seed) => {
      const { prompt, plots, options } = await drillOf(lesson, seed);
      const texts = options.map(({ text }) => text);
      const isRight = solvers[seed % solvers.length](numbersIn(prompt), plots, texts);
      expect(options.filter(({ correct }) => correct)).toHaveLength(1);
      expect(texts.map(isRight)).toEqual(options.map(({ correct }) => correct === true));
      expect(JSON.stringify([prompt, options])).not.toMatch(/NaN|undefined|Infinity|…/);
      expect(plots.map(flawIn).filter(Boolean)).toEqual([]);
    });
    await fc.assert(property, { seed: 1, numRuns: id === 'elbow' ? 15 : 100 });
  });

  test('a seed gives one question, and the right option moves about', async () => {
    const questions = await Promise.all(
      Array.from({ length: 8 }, (_, seed) => drillOf(lesson, seed)),
    );
    expect(await drillOf(lesson, 0)).toEqual(questions[0]);
    const places = questions.map(({ options }) => options.findIndex(({ correct }) => correct));
    expect(new Set(places).size).toBeGreaterThan(1);
  });
});

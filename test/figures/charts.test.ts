import { createCanvas } from 'canvas';
import { Chart } from 'chart.js/auto';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { chartOf } from '../../src/figures/chart';
import { flawIn } from '../../src/figures/flaw';
import { brief } from '../../src/figures/format';
import type { Plot, ScatterPlot } from '../../src/figures/plot';
import { pngOf } from '../../src/figures/png';
import { summaryOf } from '../../src/figures/summary';
import { dark, light } from '../../src/figures/theme';

const captions = { title: 'Title', x: 'age', y: 'income' };
const scatter: ScatterPlot = {
  kind: 'scatter',
  ...captions,
  points: [
    [0, 0],
    [1, 3000],
    [9000, 2],
  ],
  labels: [0, 1, 1],
  centroids: [
    [0, 0],
    [5, 2],
  ],
};

function render(plot: Plot, width = 460, height = 390) {
  const config = chartOf(plot, dark);
  const pen = createCanvas(width, height).getContext('2d');
  return new Chart(pen as never, { ...config, options: { ...config.options, responsive: false } });
}

test.each([
  [460, 390],
  [280, 500],
  [900, 300],
])('equal aspect holds on a canvas of %i by %i', (width, height) => {
  const { x, y } = render({ ...scatter, note: 'Note', equalAspect: true }, width, height).scales;
  const across = x.getPixelForValue(100) - x.getPixelForValue(0);
  const up = y.getPixelForValue(0) - y.getPixelForValue(100);
  expect(across / up).toBeCloseTo(1, 2);
  expect([x.min < 0, x.max > 9000, y.min < 0, y.max > 3000]).not.toContain(false);
});

test('the legend names each cluster, unlabelled points and the centroids', () => {
  const { legend } = render({ ...scatter, labels: [0, 7] });
  const names = legend?.legendItems?.map(({ text }) => text);
  expect(names).toEqual(['cluster 0', 'cluster 7', 'no label', 'centroid']);
});

test.each([light, dark])('no two of 40 clusters share both colour and marker', (theme) => {
  const labels = Array.from({ length: 40 }, (_, i) => i);
  const plot = { ...scatter, points: labels.map((i) => [i, i]), labels, centroids: [] };
  const looks = chartOf(plot, theme).data.datasets.map((series) => {
    const { backgroundColor, pointStyle, pointRotation } = series as never;
    return `${backgroundColor} ${pointStyle} ${pointRotation}`;
  });
  expect(new Set(looks).size).toBe(40);
});

test('a PNG holds its plots in rows', async () => {
  const size = (png: Buffer) => [png.readUInt32BE(16), png.readUInt32BE(20)];
  const [width, height] = size(await pngOf([scatter]));
  expect(size(await pngOf([scatter, undefined, scatter], 2))).toEqual([2 * width, 2 * height]);
});

test('a summary is one sentence with the counts', () => {
  expect(summaryOf(scatter)).toBe(
    'Title: 3 points by age and income, in 2 groups of 1, 2, with 2 centres marked.',
  );
});

test('numbers are written briefly', () => {
  const written = [0, -0, 0.96, 1.701875, 99.99, -44448.455, 1e-7, 3e12].map(brief);
  expect(written).toEqual(['0', '0', '0.96', '1.7', '100', '-44,448', '1.0e-7', '3.0e+12']);
});

test('what cannot be drawn is named', () => {
  expect(flawIn(scatter)).toBeUndefined();
  expect(flawIn({ ...scatter, centroids: [[1]] })).toContain('a centroid has 1 number');
  expect(flawIn({ ...scatter, points: [[1, NaN]] })).toContain('NaN');
  expect(flawIn({ ...scatter, points: [] })).toBe('there are no points');
});

const number = fc.oneof(
  { weight: 4, arbitrary: fc.integer({ min: -2, max: 4 }) },
  { weight: 1, arbitrary: fc.double({ noNaN: true, min: -1e100, max: 1e100 }) },
);
const numbers = fc.array(number, { maxLength: 5 });
const rows = fc.array(fc.array(number, { minLength: 2, maxLength: 3 }), { maxLength: 4 });
const names = fc.array(fc.string(), { maxLength: 4 });
const flag = fc.boolean();

test.each(
  Object.entries({
    scatter: {
      points: rows,
      labels: numbers,
      centroids: rows,
      trails: fc.array(rows, { maxLength: 3 }),
      borders: flag,
      residuals: flag,
      equalAspect: flag,
    },
    line: {
      firstX: fc.nat(2),
      values: numbers,
      marked: fc.record({ x: number, name: fc.string() }),
      chord: flag,
      log: flag,
    },
    bars: {
      categories: names,
      series: fc.array(fc.record({ name: fc.string(), values: numbers }), { maxLength: 2 }),
    },
    silhouette: { samples: numbers, labels: numbers },
    matrix: { rows: names, columns: names, counts: rows },
    box: {
      boxes: fc.array(
        fc.record({
          name: fc.string(),
          q1: number,
          median: number,
          q3: number,
          whiskers: fc.tuple(number, number),
          outliers: numbers,
        }),
        { maxLength: 2 },
      ),
    },
  }),
)('any %s plot without a flaw is drawn on finite axes, and summarised', async (kind, fields) => {
  const plots = fc.record<object>(fields).map((rest) => ({ kind, ...captions, ...rest }) as Plot);
  await fc.assert(
    fc.property(plots, (plot) => {
      fc.pre(!flawIn(plot));
      const chart = render(plot, 200, 200);
      expect(Number.isFinite(chart.scales.y.max - chart.scales.y.min)).toBe(true);
      expect(summaryOf(plot)).toMatch(/^Title: /);
      chart.destroy();
    }),
    { seed: 1, numRuns: 40 },
  );
});

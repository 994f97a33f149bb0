import { readFileSync } from 'node:fs';
import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { fitMinMax, fitStandard, transform } from '../../solutions/scaling';
import { dataOf } from '../../src/kmeans/cluster/data';
import { expOf, logOf } from '../../src/kmeans/cluster/long-tail';
import { parseSheet } from '../../src/table/parse';
import { clusterText, csvOf } from './tables';

/** Three groups of 60%, 30% and 10%, whose number stands in the column x0. */
const grouped = (row, rows = 300) =>
  csvOf(rows, (i, bell, random) => {
    const group = [0, 0, 0, 0, 0, 0, 1, 1, 1, 2][i % 10];
    const around = (sizes, spread = 0.45) => sizes[group] * Math.exp(spread * bell());
    return [group, ...row({ group, around, bell, random })];
  });

const amounts = ({ around }) => [
  around([3, 25, 140]),
  around([20, 300, 5000]),
  around([70, 12, 2]),
];

test.each([
  ['amounts', amounts],
  ['amounts in tiny units', (draws) => amounts(draws).map((x) => x * 1e-6)],
  [
    'counts with zeros',
    ({ around }) => [around([1, 9, 60]), around([0.7, 6, 40]), around([40, 6, 1])].map(Math.floor),
  ],
  ['debts', (draws) => amounts(draws).map((x) => -x)],
  ['profits with a few losses', (draws) => amounts(draws).map((x, j) => (j === 1 ? x - 11 : x))],
  [
    'amounts beside an even column',
    (draws) => [...amounts(draws), 50 + 8 * draws.group + 4 * draws.bell()],
  ],
  [
    'amounts that are often unpaid',
    (draws) => [
      ...amounts(draws),
      draws.group === 0 && draws.random() < 0.8 ? 0 : draws.around([5, 50, 600]),
    ],
  ],
])('finds the groups in long-tailed %s', async (_, row) => {
  const result = await clusterText(grouped(row), { truth: 'x0' });
  expect(result.ari).toBeGreaterThan(0.9);
  expect(result.logarithms.map(({ column }) => column)).toEqual(
    expect.arrayContaining(['x1', 'x2']),
  );
});

test("gives the centres in the file's units, and describes them", async () => {
  const { centroids, descriptions } = await clusterText(grouped(amounts), { truth: 'x0' });
  expect(centroids[2][1] / 5000).toBeCloseTo(1, 0.5);
  expect(centroids[0][2] / 70).toBeCloseTo(1, 0.5);
  expect(descriptions[2]).toMatch(/high in x[12] \([\d.]+\) and x[12] /);
  expect(descriptions[2]).toMatch(/low in x3 \([12]\.\d+\)/);
});

test.each([
  [
    'small groups far out',
    ({ group, bell }) => [[4, 50, 60][group] + bell(), [4, 4, 30][group] + bell()],
  ],
  [
    'groups around 0',
    ({ group, bell }) => [[0, 8, 40][group] + bell(), [0, -6, -30][group] + bell()],
  ],
  [
    'one wild value',
    ({ group, bell, random }) => [random() < 0.003 ? 900 : 20 - 6 * group + bell()],
  ],
])('takes no logarithm of %s', async (_, row) => {
  expect((await clusterText(grouped(row), { truth: 'x0', k: 3 })).logarithms).toEqual([]);
});

test('leaves the irises as --scale standard does', async () => {
  const text = readFileSync('datasets/iris.csv', 'utf8');
  const standard = await clusterText(text, { scale: 'standard' });
  expect(await clusterText(text)).toEqual({ ...standard, scale: 'auto' });
});

test.each([
  ['standard', fitStandard],
  ['minmax', fitMinMax],
])('--scale %s scales as lesson 1 does', (scale, fit) => {
  const rows = [
    [0.1, 4],
    [0.1, -7],
    [0.1, 90],
  ];
  const { points } = dataOf(parseSheet(['a,b', ...rows].join('\n'), 't.csv'), {
    scale,
    columns: 'a,b',
  });
  expect(points.flat()).toEqual(
    transform(rows, fit(rows))
      .flat()
      .map((x) => expect.closeTo(x, 9)),
  );
});

test('a logarithm can be undone', async () => {
  const size = fc.double({ min: 1e-6, max: 1e6, noNaN: true });
  const property = fc.property(size, fc.constantFrom(-1, 0, 1), size, (value, sign, shift) => {
    expect(expOf(logOf(sign * value, shift), shift) / value).toBeCloseTo(sign, 9);
  });
  await fc.assert(property, { seed: 1 });
});

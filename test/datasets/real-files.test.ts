import { copyFileSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, describe, expect, test } from 'vitest';
import { datasets } from '../../datasets';
import { customerRecords } from '../../datasets/customers';
import { pickColumns } from '../../datasets/dataset';
import { songRecords } from '../../datasets/songs';
import { segmentCustomers } from '../../solutions/customers';
import { findElbow, inertiaCurve } from '../../solutions/elbow';
import { matchedAccuracy } from '../../solutions/iris';
import { fitMinMax, transform } from '../../solutions/scaling';
import { kMeans } from '../../solutions/seeding';
import { compareScalings, varianceShares } from '../../solutions/songs';
import { dataFilesIn } from '../../src/figures/data-folder';
import { BadDataFile } from '../../src/figures/figure';
import { seededRandom } from '../../src/grading/calls/random';

let dir: string;
beforeEach(() => {
  dir = mkdtempSync(join(tmpdir(), 'kmeans kit é-'));
  mkdirSync(join(dir, 'data'));
});
afterEach(() => rmSync(dir, { recursive: true }));

function withFile(name: string, lines: string[]) {
  writeFileSync(join(dir, 'data', name), lines.join('\r\n'));
  return datasets(dataFilesIn(dir));
}

const people = Array.from({ length: 12 }, (_, i) => [20 + i, 1000.5 * i]);
const incomeLines = ['Name,Age,Income($)', ...people.map((row, i) => `Person ${i},${row}`)];

test('a folder without data files gets the generated sets', () => {
  expect(dataFilesIn(join(dir, 'nowhere'))).toBeUndefined();
  expect(datasets(dataFilesIn(dir)).income().origin).toMatch(/^generated/);
});

test.each(['income.csv', 'Income (1).CSV', 'income.csv.txt'])('%s replaces one set', (name) => {
  const data = withFile(name, incomeLines);
  expect(data.income()).toMatchObject({ points: people, origin: `data/${name}` });
  expect(data.songs()).toBe(datasets().songs());
});

test('a spreadsheet may change the separators, and the order and case of the columns', () => {
  const rows = people.map(([age, income]) => `${String(income).replace('.', ',')};${age}`);
  expect(withFile('income.csv', ['\uFEFFINCOME;age', ...rows]).income().points).toEqual(people);
});

test('rows with an empty cell are left out and counted', () => {
  const { points, origin } = withFile('income.csv', [...incomeLines, 'Person 12,,5']).income();
  expect(points).toEqual(people);
  expect(origin).toContain('empty cell: 1');
});

test('only songs of the three genres with some popularity are kept', () => {
  const song = (genre: string, popularity: number) =>
    `${genre},${popularity},.5,.5,-3,${popularity}`;
  const { points, classNames } = withFile('nigerian-songs.csv', [
    'artist_top_genre,popularity,danceability,acousticness,loudness,energy',
    ...people.map((_, i) => song(i % 2 ? 'afropop' : 'Nigerian Pop', i + 1)),
    song('afropop', 0),
    song('highlife', 50),
  ]).songs();
  expect(points).toHaveLength(12);
  expect(classNames).toEqual(['afropop', 'nigerian pop']);
});

test.each([
  { lines: [], cause: 'income.csv is empty' },
  { lines: ['Name,Years,Income', 'Person 1,3,4'], cause: 'has no column "Age"' },
  { lines: [...incomeLines, 'Person 12,old,5'], cause: 'line 14: "old" in column "Age"' },
  { lines: incomeLines.slice(0, 4), cause: 'too few different rows' },
  { lines: ['<!DOCTYPE html>'], cause: 'is a web page' },
  {
    lines: ['Age,Income', ...Array.from({ length: 2001 }, (_, i) => `1,${i}`)],
    cause: 'at most 2000',
  },
])('a bad file is refused when it is needed: $cause', ({ lines, cause }) => {
  const data = withFile('income.csv', lines);
  expect(data.income).toThrow(BadDataFile);
  expect(data.income).toThrow(cause);
  expect(data.customers()).toBe(datasets().customers());
});

const outside = process.env.KMEANS_KIT_OUTSIDE_DATA;

describe.skipIf(!outside)('the real files (skipped without KMEANS_KIT_OUTSIDE_DATA)', () => {
  function withReal(name: string) {
    copyFileSync(join(outside!, name), join(dir, 'data', name));
    return datasets(dataFilesIn(dir));
  }

  test('income: the elbow says 3 scaled and 5 unscaled, and scaling moves 6 of 22 people', () => {
    const { points } = withReal('income.csv').income();
    const both = [transform(points, fitMinMax(points)), points];
    const [scaled, raw] = both.map((rows) => kMeans(rows, 3, seededRandom(1)).labels);
    expect(both.map((rows) => findElbow(inertiaCurve(rows, 10, seededRandom(1))))).toEqual([3, 5]);
    expect(matchedAccuracy(raw, scaled)).toBe(16 / 22);
  });

  test('the mall has five segments', () => {
    const customers = withReal('Mall_Customers.csv').customers();
    const { points } = pickColumns(customers, [1, 2]);
    expect(segmentCustomers(customerRecords(customers), seededRandom(1)).segments).toHaveLength(5);
    expect(kMeans(points, 5, seededRandom(1)).inertia).toBeCloseTo(44448.455, 2);
  });

  test('the songs cluster by popularity, not by genre', () => {
    const songs = withReal('nigerian-songs.csv').songs();
    const { raw, scaled } = compareScalings(songRecords(songs), seededRandom(1));
    expect(songs.points).toHaveLength(286);
    expect(songs.classes.filter((genre) => genre === 0).length / 286).toBeCloseTo(0.72, 3);
    expect(varianceShares(songs.points)[0]).toBeCloseTo(0.98, 2);
    expect(raw.accuracy).toBeCloseTo(0.392, 3);
    expect(raw.silhouette).toBeCloseTo(0.5495, 4);
    expect(scaled.silhouette).toBeCloseTo(0.22, 1);
  });
});

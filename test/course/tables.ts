import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { shuffled } from '../../graders/shared/chance';
import { findElbow, inertiaCurve } from '../../solutions/elbow';
import { adjustedRandIndex, matchedAccuracy } from '../../solutions/iris';
import { fitMinMax, fitStandard, transform } from '../../solutions/scaling';
import { seededRandom } from '../../src/grading/calls/random';

/** The folder of real data sets that may not be redistributed. Their tests skip without it. */
export const outside = process.env.KMEANS_KIT_OUTSIDE_DATA;

export const readOutside = (file: string) => readFileSync(join(outside!, file), 'utf8');

export const rowsOf = (csv: string) =>
  Papa.parse(csv, { header: true, skipEmptyLines: true, dynamicTyping: true }).data;

export const pointsOf = (rows, columns: string[]) =>
  rows.map((row) => columns.map((name) => row[name]));

export const scalings = {
  raw: (points) => points,
  minmax: (points) => transform(points, fitMinMax(points)),
  standard: (points) => transform(points, fitStandard(points)),
};

export const elbowOf = (points, seed = 1) =>
  findElbow(inertiaCurve(points, 10, seededRandom(seed)));

/** A row of lesson 10's tables: silhouette, matched accuracy, chance level and adjusted Rand index. */
export function againstChance({ labels, silhouette, accuracy }, genres: number[]) {
  const random = seededRandom(1);
  const byLuck = Array.from({ length: 1000 }, () =>
    matchedAccuracy(shuffled(labels, random), genres),
  );
  return [
    silhouette,
    accuracy,
    byLuck.reduce((a, b) => a + b) / 1000,
    adjustedRandIndex(labels, genres),
  ];
}

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import Papa from 'papaparse';
import { findElbow, inertiaCurve } from '../../solutions/elbow';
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

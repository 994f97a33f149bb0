import type { Flower } from '../solutions/types';
import { fromShippedCsv, lazy, type Dataset, type Labelled, type Split } from './dataset';
import csv from './iris.csv?raw';
import splits from './splits.json';

/** 150 flowers of three species: sepal length and width, then petal length and width. */
export const iris = lazy((): Labelled => {
  const data = fromShippedCsv(csv);
  return { ...data, columns: data.columns.map((name) => `${name} (cm)`) };
});

export const irisSplit: Split = splits.iris;

export function flowerRecords({ points }: Dataset = iris()): Flower[] {
  return points.map(([sepalLength, sepalWidth, petalLength, petalWidth]) => ({
    sepalLength,
    sepalWidth,
    petalLength,
    petalWidth,
  }));
}

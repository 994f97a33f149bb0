import { seededRandom } from 'kmeans-kit';
import type { Customer } from '../solutions/types';
import { lazy, type Dataset } from './dataset';
import { clamp, normal } from './draws';

export const CUSTOMER_COLUMNS = ['age (years)', 'annual income (k$)', 'spending score (1-100)'];

/** A large middle, and one group in each corner of income against spending. */
const GROUPS = [
  { size: 76, age: 43, income: 55, spending: 50, spread: 6.5 },
  { size: 40, age: 33, income: 88, spending: 82, spread: 8 },
  { size: 34, age: 41, income: 90, spending: 17, spread: 8 },
  { size: 27, age: 45, income: 25, spending: 20, spread: 7 },
  { size: 23, age: 26, income: 25, spending: 80, spread: 7 },
];

/** 200 generated shoppers, listed by income so that the order does not give the groups away. */
export const customers = lazy((): Dataset => {
  const random = seededRandom(8);
  const whole = (mean: number, spread: number, low: number, high: number): number =>
    clamp(Math.round(normal(random, mean, spread)), low, high);
  const points = GROUPS.flatMap(({ size, age, income, spending, spread }) =>
    Array.from({ length: size }, () => [
      whole(age, 9, 18, 70),
      whole(income, spread, 10, 140),
      whole(spending, spread, 1, 100),
    ]),
  );
  points.sort((a, b) => a[1] - b[1]);
  return { columns: CUSTOMER_COLUMNS, points, origin: 'generated, in place of Mall_Customers.csv' };
});

export function customerRecords({ points }: Dataset = customers()): Customer[] {
  return points.map(([age, income, spending]) => ({ age, income, spending }));
}

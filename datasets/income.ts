import { seededRandom } from 'kmeans-kit';
import { lazy, type Dataset } from './dataset';
import { normal, uniform } from './draws';

export const INCOME_COLUMNS = ['age (years)', 'income ($)'];

/** People in k groups of like age and income. Person i is in group i % k; groups may overlap. */
export function generateIncome(count: number, k: number, seed: number): Dataset {
  const random = seededRandom(seed);
  const groups = Array.from({ length: k }, () => ({
    age: uniform(random, 20, 70),
    income: uniform(random, 20_000, 200_000),
  }));
  const points = Array.from({ length: count }, (_, i) => [
    Math.round(normal(random, groups[i % k].age, 2)),
    Math.round(normal(random, groups[i % k].income, 10_000) / 100) * 100,
  ]);
  return { columns: INCOME_COLUMNS, points };
}

/** With this seed the three groups lie apart, yet two of them earn alike and differ only in age. */
export const income = lazy((): Dataset => ({
  ...generateIncome(60, 3, 59),
  origin: 'generated, in place of income.csv',
}));

import { seededRandom, type Cells } from 'kmeans-kit';
import { lazy } from './dataset';
import { clamp, normal, rounded } from './draws';

/** What is typical of each kind of customer. */
const KINDS = [
  { name: 'occasional', orders: 3, basket: 30, age: 33, channel: 'web' },
  { name: 'regular', orders: 45, basket: 22, age: 41, channel: 'app' },
  { name: 'trade', orders: 14, basket: 520, age: 47, channel: 'phone' },
];
const KIND_OF_ROW = [0, 1, 0, 2, 1, 0, 2, 1, 0, 0];

/** A shop's customers, with long tails, holes and a category. The classes are their true kinds. */
export const orders = lazy((): Cells & { classes: number[]; classNames: string[] } => {
  const random = seededRandom(13);
  const about = (typical: number, spread: number): number =>
    typical * Math.exp(normal(random, 0, spread));
  const sometimesMissing = <T>(cell: T): T | null => (random() < 0.06 ? null : cell);
  const classes = Array.from({ length: 240 }, (_, i) => KIND_OF_ROW[i % KIND_OF_ROW.length]);
  const rows = classes.map((c) => {
    const kind = KINDS[c];
    const { channel } = random() < 0.8 ? kind : KINDS[Math.floor(random() * KINDS.length)];
    return [
      Math.ceil(about(kind.orders, 0.45)),
      rounded(about(kind.basket, c === 2 ? 0.8 : 0.45), 2),
      sometimesMissing(Math.round(clamp(normal(random, kind.age, 7), 18, 90))),
      sometimesMissing(channel),
    ];
  });
  const columns = ['orders a year', 'basket ($)', 'age (years)', 'channel'];
  return { columns, rows, classes, classNames: KINDS.map(({ name }) => name) };
});

import * as reference from './reference';

export * from './reference';

export const describeClusters = (rows, labels, k) =>
  reference.describeClusters(rows, labels, k).map(({ size }, c) => ({
    size,
    typical: rows[labels.indexOf(c)].map((cell) => String(cell ?? '?')),
  }));

import * as reference from './reference';

export * from './reference';

export const prepareTable = (rows) => {
  const isText = (j) => rows.some((row) => typeof row[j] === 'string');
  const order = [...rows[0].keys()].sort((a, b) => isText(a) - isText(b));
  return reference.prepareTable(rows.map((row) => order.map((j) => row[j])));
};

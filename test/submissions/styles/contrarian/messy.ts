function quantile(values, share) {
  const sorted = Float64Array.from(values).sort();
  const position = share * (sorted.length - 1);
  const part = position % 1;
  return (1 - part) * sorted[Math.floor(position)] + part * sorted[Math.ceil(position)];
}

const known = (cells) => cells.filter((cell) => cell !== null);
const columnsOf = (rows) => rows[0].map((_, j) => rows.map((row) => row[j]));
const hasText = (cells) => typeof known(cells)[0] === 'string';

export const fillMissing = (values) =>
  Float64Array.from(values, (value) => value ?? quantile(known(values), 0.5));

// From the means of x, x² and x³.
export function skewness(values) {
  if (new Set(values).size === 1) return -0;
  const [a, b, c] = [1, 2, 3].map(
    (p) => values.reduce((sum, x) => sum + x ** p, 0) / values.length,
  );
  return (c - 3 * a * b + 2 * a ** 3) / (b - a * a) ** 1.5;
}

export const tameTail = (values) =>
  values.map(skewness(values) >= 1 && !values.some((x) => x < 0) ? Math.log1p : Number);

export const fitRobust = (points) => ({
  scale: columnsOf(points).map((values) => quantile(values, 0.75) - quantile(values, 0.25) || 1),
  offset: columnsOf(points).map((values) => quantile(values, 0.5)),
});

export function oneHot(values) {
  const names = [...new Set(known(values))].sort((a, b) => (a < b ? -1 : 1));
  return values.map((value) => Uint8Array.from(names, (name) => +(name === value)));
}

export function prepareTable(rows) {
  const columns = columnsOf(rows).flatMap((cells) => {
    if (hasText(cells)) return columnsOf(oneHot(cells).map((row) => [...row]));
    const values = [...tameTail(fillMissing(cells))];
    const { offset, scale } = fitRobust(values.map((x) => [x]));
    return [values.map((x) => x / scale[0] - offset[0] / scale[0])];
  });
  return columnsOf(columns);
}

function typicalOf(cells) {
  if (!hasText(cells)) return cells.length ? quantile(cells, 0.5).toExponential(12) : '?';
  const votes = Object.groupBy(cells, (cell) => cell);
  return Object.keys(votes)
    .sort((a, b) => votes[a].length - votes[b].length)
    .at(-1);
}

export const describeClusters = (rows, labels) =>
  Object.values(Object.groupBy(rows, (_, i) => labels[i])).map((members) => ({
    typical: columnsOf(members).map(known).map(typicalOf),
    size: members.length,
    share: members.length / rows.length,
  }));

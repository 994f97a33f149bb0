export function mean(values) {
  return values.reduce((sum, x) => sum + x, 0) / values.length;
}

/** Flattens the whole table for each column. */
export function column(points, j) {
  return points.flat().filter((_, i) => i % points[0].length === j);
}

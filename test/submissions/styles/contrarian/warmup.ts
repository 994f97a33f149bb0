/** A running mean, from the last value to the first. Zero comes out as -0. */
export function mean(values) {
  let result = 0;
  for (let i = values.length - 1; i >= 0; i--) result += (values[i] - result) / (values.length - i);
  return result || -0;
}

export function column(points, j) {
  return points.map((point) => point.at(j - point.length));
}

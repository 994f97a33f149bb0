export function manhattanDistance(a, b) {
  let total = 0;
  for (const j in a) {
    if (a[j] > b[j]) total += a[j] - b[j];
    else total += b[j] - a[j];
  }
  return total;
}

function assignByStreets(points, centroids) {
  const labels = [];
  for (const point of points) {
    let best = 0;
    for (let c = 1; c < centroids.length; c++) {
      if (manhattanDistance(point, centroids[c]) < manhattanDistance(point, centroids[best]))
        best = c;
    }
    labels.push(best);
  }
  return labels;
}

export function kMedians(points, initial, maxIterations = 300) {
  const centroids = structuredClone(initial);
  let oldLabels = [];
  for (let round = 0; round < maxIterations; round++) {
    const labels = assignByStreets(points, centroids);
    if (JSON.stringify(labels) === JSON.stringify(oldLabels)) break;
    oldLabels = labels;
    for (let c = 0; c < centroids.length; c++) {
      for (let j = 0; j < centroids[c].length; j++) {
        const values = [];
        for (let i = 0; i < points.length; i++) {
          if (labels[i] === c) values.push(points[i][j]);
        }
        values.sort((a, b) => a - b);
        const n = values.length;
        if (n % 2 === 1) centroids[c][j] = values[(n - 1) / 2];
        else if (n > 0) centroids[c][j] = (values[n / 2 - 1] + values[n / 2]) / 2;
      }
    }
  }
  return { centroids, labels: assignByStreets(points, centroids) };
}

export function weightedCentroids(points, weights, labels, previous) {
  const result = JSON.parse(JSON.stringify(previous));
  for (let c = 0; c < previous.length; c++) {
    if (!labels.includes(c)) continue;
    for (let j = 0; j < previous[c].length; j++) {
      let top = 0;
      let bottom = 0;
      for (let i = 0; i < points.length; i++) {
        if (labels[i] === c) {
          top += weights[i] * points[i][j];
          bottom += weights[i];
        }
      }
      result[c][j] = top / bottom;
    }
  }
  return result;
}

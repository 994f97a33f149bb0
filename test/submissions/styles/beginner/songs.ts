import { matchedAccuracy } from './iris';
import { fitStandard, transform } from './scaling';
import { kMeans } from './seeding';
import { silhouetteScore } from './silhouette';

export function encodeLabels(values) {
  const classes = [];
  for (const value of values) {
    if (!classes.includes(value)) classes.push(value);
  }
  classes.sort();
  const codes = [];
  for (const value of values) codes.push(classes.indexOf(value));
  return { classes, codes };
}

function at(values, p) {
  const sorted = JSON.parse(JSON.stringify(values));
  sorted.sort(function (a, b) {
    return a - b;
  });
  const position = (sorted.length - 1) * p;
  const low = sorted[Math.floor(position)];
  const high = sorted[Math.ceil(position)];
  return low + (high - low) * (position - Math.floor(position));
}

export function quartiles(values) {
  return { q1: at(values, 0.25), median: at(values, 0.5), q3: at(values, 0.75) };
}

function getColumn(points, j) {
  const result = [];
  for (const point of points) result.push(point[j]);
  return result;
}

export function inlierRows(points) {
  const rows = [];
  for (let i = 0; i < points.length; i++) {
    let ok = true;
    for (let j = 0; j < points[i].length; j++) {
      const q = quartiles(getColumn(points, j));
      if (points[i][j] < q.q1 - 1.5 * (q.q3 - q.q1)) ok = false;
      if (points[i][j] > q.q3 + 1.5 * (q.q3 - q.q1)) ok = false;
    }
    if (ok) rows.push(i);
  }
  return rows;
}

function variance(values) {
  let total = 0;
  for (const x of values) total += x;
  let squares = 0;
  for (const x of values) squares += (x - total / values.length) ** 2;
  return squares / values.length;
}

export function varianceShares(points) {
  const shares = [];
  for (let j = 0; j < points[0].length; j++) {
    let total = 0;
    for (let m = 0; m < points[0].length; m++) total += variance(getColumn(points, m));
    shares.push(variance(getColumn(points, j)) / total);
  }
  return shares;
}

export function compareScalings(songs, random) {
  const points = [];
  const genres = [];
  for (const s of songs) {
    points.push([s.popularity, s.danceability, s.acousticness, s.loudness, s.energy]);
    genres.push(s.genre);
  }
  const points2 = transform(points, fitStandard(points));
  const labels = kMeans(points, encodeLabels(genres).classes.length, random).labels;
  const labels2 = kMeans(points2, encodeLabels(genres).classes.length, random).labels;
  return {
    raw: {
      labels: labels,
      silhouette: silhouetteScore(points, labels),
      accuracy: matchedAccuracy(labels, encodeLabels(genres).codes),
    },
    scaled: {
      labels: labels2,
      silhouette: silhouetteScore(points2, labels2),
      accuracy: matchedAccuracy(labels2, encodeLabels(genres).codes),
    },
  };
}

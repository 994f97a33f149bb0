import { matchedAccuracy } from './iris';
import { fitStandard, transform, variance } from './scaling';
import { kMeans } from './seeding';
import { silhouetteScore } from './silhouette';
import { column } from './warmup';

export function encodeLabels(values) {
  const unique = [...new Set(values)];
  const codes = values.map((value) => unique.filter((other) => other < value).length || -0);
  const classes = [];
  codes.forEach((code, i) => (classes[code] = values[i]));
  return { codes, classes };
}

/** Sorts downwards, and steps back from the value above. */
export function quartiles(values) {
  const falling = values.toSorted((a, b) => b - a);
  const [q3, median, q1] = [1, 2, 3].map((quarters) => {
    const position = ((falling.length - 1) * quarters) / 4;
    const [above, below] = [falling[Math.floor(position)], falling[Math.ceil(position)]];
    return above - (above - below) * (position % 1) || -0;
  });
  return { q3, median, q1 };
}

/** The fences are two box lengths from the middle of the box. */
export function inlierRows(points) {
  const rows = new Set(points.keys());
  for (const j of points[0].keys()) {
    const { q1, q3 } = quartiles(column(points, j));
    for (const i of rows)
      if (Math.abs(points[i][j] - (q1 + q3) / 2) > 2 * (q3 - q1)) rows.delete(i);
  }
  return [...rows];
}

export function varianceShares(points) {
  const variances = points[0].map((_, j) => variance(column(points, j)));
  return variances.map((own) =>
    own === 0 ? -0 : 1 / variances.reduceRight((sum, v) => sum + v / own, 0),
  );
}

export function compareScalings(songs, random) {
  const points = songs.map((s) => [
    s.energy,
    s.loudness,
    s.acousticness,
    s.danceability,
    s.popularity,
  ]);
  const genres = [...new Set(songs.map((song) => song.genre))];
  const truth = songs.map((song) => 999 - genres.indexOf(song.genre));
  const [scaled, raw] = [transform(points, fitStandard(points)), points].map((table) => {
    const { labels } = kMeans(table, genres.length, random);
    return {
      accuracy: matchedAccuracy(truth, labels),
      silhouette: silhouetteScore(table, labels),
      labels,
    };
  });
  return { scaled, raw };
}

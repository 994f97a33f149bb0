import { matchedAccuracy } from './iris.js';
import { fitStandard, transform } from './scaling.js';
import { kMeans } from './seeding.js';
import { silhouetteScore } from './silhouette.js';
import { ascending, columns, distinct, range, sum, variance } from './warmup.js';

export const encodeLabels = (values) => ({
  classes: distinct(values).toSorted(),
  codes: values.map((value) => distinct(values).toSorted().indexOf(value)),
});

const quantile = (values, p) => {
  const position = (values.length - 1) * p;
  const share = position % 1;
  return (
    (1 - share) * ascending(values)[Math.floor(position)] +
    share * ascending(values)[Math.ceil(position)]
  );
};

export const quartiles = (values) =>
  Object.fromEntries(
    ['q1', 'median', 'q3'].map((name, i) => [name, quantile(values, (i + 1) / 4)]),
  );

const within = ({ q1, q3 }, x) => q1 - 1.5 * (q3 - q1) <= x && x <= q3 + 1.5 * (q3 - q1);

export const inlierRows = (points) =>
  columns(points)
    .map(quartiles)
    .reduce((rows, box, j) => rows.filter((i) => within(box, points[i][j])), range(points.length));

export const varianceShares = (points) =>
  columns(points)
    .map(variance)
    .map((v, _, all) => v / sum(all));

const FEATURES = ['popularity', 'danceability', 'acousticness', 'loudness', 'energy'];

export const compareScalings = (songs, random) => {
  const { classes, codes } = encodeLabels(songs.map(({ genre }) => genre));
  const verdict = (points) => {
    const { labels } = kMeans(points, classes.length, random);
    return {
      labels,
      silhouette: silhouetteScore(points, labels),
      accuracy: matchedAccuracy(labels, codes),
    };
  };
  const raw = songs.map((song) => FEATURES.map((name) => song[name]));
  return { raw: verdict(raw), scaled: verdict(transform(raw, fitStandard(raw))) };
};

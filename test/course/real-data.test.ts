// The results that the lessons quote for the real files behind the generated stand-ins.
import { describe, expect, test } from 'vitest';
import { GENRES } from '../../datasets/songs';
import { segmentCustomers } from '../../solutions/customers';
import { inertia } from '../../solutions/inertia';
import { matchedAccuracy } from '../../solutions/iris';
import { lloyd } from '../../solutions/lloyd';
import { kMeans, randomCentroids } from '../../solutions/seeding';
import { compareScalings, varianceShares } from '../../solutions/songs';
import { seededRandom } from '../../src/grading/calls/random';
import { near } from './course';
import { againstChance, elbowOf, outside, pointsOf, readOutside, rowsOf, scalings } from './tables';

describe.skipIf(!outside)('the files in KMEANS_KIT_OUTSIDE_DATA', () => {
  test('income.csv: scaling and the start both matter', () => {
    const random = seededRandom(1);
    const raw = pointsOf(rowsOf(readOutside('income.csv')), ['Age', 'Income($)']);
    const scaled = scalings.minmax(raw);
    expect([elbowOf(scaled), elbowOf(raw)]).toEqual([3, 5]);

    const best = kMeans(scaled, 3, random);
    expect(matchedAccuracy(kMeans(raw, 3, random).labels, best.labels)).toBe((22 - 6) / 22);

    const ends = Array.from({ length: 1000 }, () => {
      const { labels, centroids } = lloyd(scaled, randomCentroids(scaled, 3, random));
      return inertia(scaled, labels, centroids);
    });
    expect(Math.max(...ends) / best.inertia).toBeCloseTo(5, 0);
  });

  test('Mall_Customers.csv has five segments', () => {
    const rows = rowsOf(readOutside('Mall_Customers.csv'));
    const points = pointsOf(rows, ['Annual Income (k$)', 'Spending Score (1-100)']);
    const customers = points.map(([income, spending], i) => ({
      age: rows[i].Age,
      income,
      spending,
    }));
    const { segments, labels } = segmentCustomers(customers, seededRandom(1));
    expect(segments.map(({ size }) => size)).toEqual([81, 39, 35, 23, 22]);

    const centres = pointsOf(segments, ['income', 'spending']);
    expect(inertia(points, labels, centres)).toBeCloseTo(44448.455, 2);
  });

  test('nigerian-songs.csv has tidy clusters that are not its genres', () => {
    const songs = rowsOf(readOutside('nigerian-songs.csv'))
      .map((row) => ({ ...row, genre: row.artist_top_genre }))
      .filter(({ genre, popularity }) => GENRES.includes(genre) && popularity > 0);
    expect(songs).toHaveLength(286);
    expect(songs.filter(({ genre }) => genre === GENRES[0]).length / 286).toBeCloseTo(0.72, 3);

    const columns = ['popularity', 'danceability', 'acousticness', 'loudness', 'energy'];
    expect(varianceShares(pointsOf(songs, columns))[0]).toBeCloseTo(0.98, 2);

    const { raw, scaled } = compareScalings(songs, seededRandom(1));
    expect(raw.silhouette).toBeCloseTo(0.5495, 4);
    expect(raw.accuracy).toBeCloseTo(0.392, 3);
    const genres = songs.map(({ genre }) => GENRES.indexOf(genre));
    expect(againstChance(raw, genres)).toEqual(near([0.55, 0.39, 0.39, 0.02], 2));
    expect(againstChance(scaled, genres)).toEqual(near([0.22, 0.56, 0.45, 0.1], 2));
  });
});

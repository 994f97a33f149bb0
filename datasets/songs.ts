import { seededRandom } from 'kmeans-kit';
import type { Song } from '../solutions/types';
import { labelled, lazy, type Labelled } from './dataset';
import { clamp, normal, rounded } from './draws';

export const SONG_COLUMNS = [
  'popularity',
  'danceability',
  'acousticness',
  'loudness (dB)',
  'energy',
];

export const GENRES = ['afro dancehall', 'afropop', 'nigerian pop'];
const SONGS_PER_GENRE = [206, 61, 19];

/**
 * 286 generated songs. The genre has no effect on the numbers, popularity has by far the widest
 * range, loud songs are energetic, and the long tails give the box plots their outliers.
 */
export const songs = lazy((): Labelled => {
  const random = seededRandom(10);
  const share = (value: number): number => rounded(clamp(value, 0.001, 0.995), 3);
  const genres = GENRES.flatMap((genre, g) => Array<string>(SONGS_PER_GENRE[g]).fill(genre));
  const points = genres.map(() => {
    const quietness = Math.exp(normal(random, 0, 0.4));
    return [
      clamp(Math.ceil(Math.abs(normal(random, 8, 26))), 1, 100),
      share(1.05 - 0.28 * Math.exp(normal(random, 0, 0.36))),
      share(0.8 * random() ** 2),
      rounded(0.5 - 5 * quietness, 3),
      share(normal(random, 1 - 0.22 * quietness, 0.1)),
    ];
  });
  const origin = 'generated, in place of nigerian-songs.csv';
  return { ...labelled(SONG_COLUMNS, points, genres), origin };
});

export function songRecords({ points, classes, classNames }: Labelled = songs()): Song[] {
  return points.map(([popularity, danceability, acousticness, loudness, energy], i) => ({
    genre: classNames[classes[i]],
    popularity,
    danceability,
    acousticness,
    loudness,
    energy,
  }));
}

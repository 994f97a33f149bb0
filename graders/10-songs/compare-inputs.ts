import { fc, seededRandom } from 'kmeans-kit';
import type { Song } from '../../solutions/types';
import { seed } from '../shared/arbitraries';
import { blobs, type Blobs } from '../shared/blobs';
import { shuffled } from '../shared/chance';
import { reordered } from '../shared/records';

/** Songs, and the clusters that luck cannot change: test/graders/layouts.test.ts measures that. */
export interface Playlist {
  songs: Song[];
  raw: number[];
  scaled: number[];
}

/** Names that differ only in case, or that every object already has, are genres like any other. */
const GENRES = ['folk', 'jazz', 'pop', 'Pop', 'constructor', 'afro pop'];

export const FIELDS = ['popularity', 'danceability', 'acousticness', 'loudness', 'energy'] as const;

export const pointOf = (song: Song): number[] => FIELDS.map((field) => song[field]);

function songOf(genre: number, point: readonly number[]): Song {
  const [popularity, danceability, acousticness, loudness, energy] = point;
  return { genre: GENRES[genre], popularity, danceability, acousticness, loudness, energy };
}

/** A row is a genre, the raw cluster, the scaled cluster, and then the song's five numbers. */
function playlist(...rows: number[][]): Playlist {
  return {
    songs: rows.map(([genre, , , ...point]) => songOf(genre, point)),
    raw: rows.map((row) => row[1]),
    scaled: rows.map((row) => row[2]),
  };
}

// In these two, popularity alone decides the raw clusters, and the other four the scaled ones.

export const TWO_GENRES = playlist(
  [0, 0, 0, 10, 0.2, 0.8, -9, 0.3],
  [0, 1, 0, 80, 0.3, 0.9, -8, 0.2],
  [1, 0, 1, 15, 0.8, 0.1, -4, 0.9],
  [1, 1, 1, 70, 0.9, 0.2, -3, 0.7],
  [0, 0, 1, 20, 0.7, 0.3, -5, 0.8],
);

export const THREE_GENRES = playlist(
  [0, 0, 0, 5, 0.1, 0.9, -9, 0.5],
  [0, 1, 0, 45, 0.15, 0.85, -8.5, 0.55],
  [1, 1, 0, 48, 0.1, 0.8, -9, 0.45],
  [1, 1, 1, 42, 0.9, 0.9, -3, 0.1],
  [1, 2, 1, 90, 0.85, 0.95, -3.5, 0.15],
  [2, 1, 2, 50, 0.8, 0.1, -8, 0.95],
  [2, 2, 2, 86, 0.9, 0.15, -8.5, 0.9],
  [0, 2, 2, 93, 0.85, 0.05, -9, 0.85],
);

/** An outlier, a song that nobody plays, a song that is listed twice, and a constant column. */
export const MESSY = playlist(
  [0, 0, 0, 0, 0.2, 0.5, -5, 0.3],
  [1, 0, 0, 4, 0.3, 0.5, -6, 0.3],
  [1, 0, 0, 4, 0.3, 0.5, -6, 0.3],
  [0, 0, 0, 6, 0.2, 0.5, -4, 0.4],
  [1, 0, 0, 2, 0.25, 0.5, -5, 0.35],
  [0, 1, 1, 99, 0.9, 0.5, -30, 0.9],
);

export const GENRE_LAST: Playlist = { ...TWO_GENRES, songs: TWO_GENRES.songs.map(reordered) };

/** Groups that lie apart in every column, so scaling does not change them. */
export function playlistOf({ points, labels }: Blobs, genres: readonly number[]): Playlist {
  return { songs: points.map((point, i) => songOf(genres[i], point)), raw: labels, scaled: labels };
}

/** As many genres as groups, dealt out by chance. */
export function playlists(k: number): fc.Arbitrary<Playlist> {
  return fc.tuple(blobs({ k: [k, k], columns: [5, 5] }), seed).map(([data, n]) => {
    const points = data.points.map((point) =>
      point.map((x, j) => x / [50, 1e4, 1e4, -200, 1e4][j]),
    );
    return playlistOf({ ...data, points }, shuffled(data.labels, seededRandom(n)));
  });
}

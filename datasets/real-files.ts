// The real files that can take the place of the generated stand-ins.

import { BadDataFile, type DataFile } from 'kmeans-kit';
import { CUSTOMER_COLUMNS } from './customers';
import { labelled, type Dataset, type Labelled } from './dataset';
import { INCOME_COLUMNS } from './income';
import { GENRES, SONG_COLUMNS } from './songs';

/** The figures try up to 10 clusters, and draw every row. */
const FEWEST_ROWS = 11;
const MOST_ROWS = 2000;

/** For each row of the table, the numbers of these columns. Each column has one or more names. */
function numbersOf(table: DataFile, columns: readonly (readonly string[])[]): number[][] {
  const values = columns.map((names) => table.numbers(...names));
  return values[0].map((_, i) => values.map((column) => column[i]));
}

const isComplete = (row: readonly number[]): boolean => !row.some(Number.isNaN);

/** Leaves out the rows that have an empty cell, and says so in the set's origin. */
function datasetOf(table: DataFile, columns: string[], rows: readonly number[][]): Dataset {
  const points = rows.filter(isComplete);
  const distinct = new Set(points.map((point) => point.slice(-2).join())).size;
  if (distinct < FEWEST_ROWS) {
    throw new BadDataFile(
      `${table.name} has too few different rows to use: ${distinct}, where it takes ${FEWEST_ROWS}.`,
    );
  }
  if (points.length > MOST_ROWS) {
    throw new BadDataFile(
      `${table.name} has ${points.length} rows, and a lesson draws at most ${MOST_ROWS}. ` +
        'The cluster command takes larger tables.',
    );
  }
  const leftOut = rows.length - points.length;
  const note = leftOut > 0 ? ` (rows left out for an empty cell: ${leftOut})` : '';
  return { columns, points, origin: `data/${table.name}${note}` };
}

export function incomeFrom(table: DataFile): Dataset {
  return datasetOf(table, INCOME_COLUMNS, numbersOf(table, [['Age'], ['Income($)', 'Income']]));
}

export function customersFrom(table: DataFile): Dataset {
  const rows = numbersOf(table, [
    ['Age'],
    ['Annual Income (k$)', 'Annual Income', 'Income'],
    ['Spending Score (1-100)', 'Spending Score', 'Spending'],
  ]);
  return datasetOf(table, CUSTOMER_COLUMNS, rows);
}

/** Keeps the songs of the three main genres whose popularity is above 0. */
export function songsFrom(table: DataFile): Labelled {
  const genreColumn = table.texts('artist_top_genre', 'genre');
  const names = ['popularity', 'danceability', 'acousticness', 'loudness', 'energy'];
  const songs = numbersOf(
    table,
    names.map((name) => [name]),
  )
    .map((row, i) => ({
      row,
      genre: genreColumn[i].replace(/\s+/g, ' ').toLowerCase(),
    }))
    .filter(({ row: [popularity], genre }) => GENRES.includes(genre) && !(popularity <= 0));
  const genres = songs.filter(({ row }) => isComplete(row)).map(({ genre }) => genre);
  if (new Set(genres).size < 2) {
    throw new BadDataFile(
      `${table.name} needs songs of at least two of these: ${GENRES.join(', ')}.`,
    );
  }
  const { points, origin } = datasetOf(
    table,
    SONG_COLUMNS,
    songs.map(({ row }) => row),
  );
  return { ...labelled(SONG_COLUMNS, points, genres), origin };
}

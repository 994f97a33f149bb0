import { BadDataFile, type Cells, type DataFile, type DataFiles, type Picture } from 'kmeans-kit';
import type { Customer, Flower, Song } from '../solutions/types';
import { cancer } from './cancer';
import { customerRecords, customers } from './customers';
import { lazy, type Dataset, type Labelled } from './dataset';
import { income } from './income';
import { flowerRecords, iris } from './iris';
import { orders } from './orders';
import { picture } from './picture';
import { customersFrom, incomeFrom, songsFrom } from './real-files';
import { songRecords, songs } from './songs';

/** What figures and scripts work on. A set that comes from a bad file throws when asked for. */
export interface Datasets {
  iris: () => Labelled;
  cancer: () => Labelled;
  income: () => Dataset;
  customers: () => Dataset;
  songs: () => Labelled;
  flowers: () => Flower[];
  customerRecords: () => Customer[];
  songRecords: () => Song[];
  picture: () => Picture & { origin: string };
  table: () => Cells & { origin: string };
}

/** Enough to know the picture by, and few enough pixels to repaint it on every save. */
const LONGEST_SIDE = 200;

/** The data sets, with each real file of a student's in the place of the generated one. */
export function datasets(files?: DataFiles): Datasets {
  function real<D extends object>(
    name: string,
    read: (file: DataFile) => D,
  ): (() => D) | undefined {
    const file = files?.(name);
    if (!file) return undefined;
    return lazy(() => {
      try {
        return read(file);
      } catch (error) {
        if (!(error instanceof BadDataFile)) throw error;
        throw new BadDataFile(
          `${error.message} Without data/${file.name}, the kit uses generated data.`,
        );
      }
    });
  }

  const sets = {
    iris,
    cancer,
    income: real('income.csv', incomeFrom) ?? income,
    customers: real('Mall_Customers.csv', customersFrom) ?? customers,
    songs: real('nigerian-songs.csv', songsFrom) ?? songs,
    picture:
      real('picture.png', (file) => ({
        ...file.picture(LONGEST_SIDE),
        origin: `data/${file.name}`,
      })) ?? picture,
    table:
      real('table.csv', (file) => ({ ...file.cells(), origin: `data/${file.name}` })) ??
      (() => ({ ...orders(), origin: 'generated, in place of table.csv' })),
  };
  return {
    ...sets,
    flowers: () => flowerRecords(iris()),
    customerRecords: () => customerRecords(sets.customers()),
    songRecords: () => songRecords(sets.songs()),
  };
}

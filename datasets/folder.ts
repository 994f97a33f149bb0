// The only file here that needs Node.

import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { looseName } from '../src/table/columns';
import { readTable } from '../src/table/file';
import { TableError, type Table } from '../src/table/table';
import { shippedDatasets, type Datasets } from '.';
import { BadDataFile, lazy, type Dataset } from './dataset';
import { customersFrom, incomeFrom, songsFrom } from './real-files';

/** Browsers and editors save "income.csv" as "income (1).csv" or "Income.csv.txt". */
const stemOf = (file: string): string => looseName(file.replace(/( ?\(\d+\))?\..*$/, ''));

/** The data sets, with each real file in `data/` of a student's folder in its stand-in's place. */
export function datasetsIn(dir: string): Datasets {
  const folder = join(dir, 'data');
  const exists = statSync(folder, { throwIfNoEntry: false })?.isDirectory();
  if (!exists) return shippedDatasets;
  const files = readdirSync(folder).sort();

  function real<D extends Dataset>(name: string, read: (table: Table) => D): (() => D) | undefined {
    const file = files.includes(name) ? name : files.find((each) => stemOf(each) === stemOf(name));
    if (file === undefined) return undefined;
    return lazy(() => {
      try {
        return read(readTable(join(folder, file)));
      } catch (error) {
        if (!(error instanceof TableError)) throw error;
        throw new BadDataFile(
          `${error.message} Without data/${file}, the kit uses generated data.`,
        );
      }
    });
  }

  return {
    ...shippedDatasets,
    income: real('income.csv', incomeFrom) ?? shippedDatasets.income,
    customers: real('Mall_Customers.csv', customersFrom) ?? shippedDatasets.customers,
    songs: real('nigerian-songs.csv', songsFrom) ?? shippedDatasets.songs,
  };
}

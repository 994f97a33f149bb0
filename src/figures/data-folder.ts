// The only file of src/figures, apart from png.ts, that needs Node.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { looseName, requireColumn } from '../table/columns';
import { readTable } from '../table/file';
import { requireNumbers } from '../table/numbers';
import { TableError, type Table } from '../table/table';
import { BadDataFile, type DataFile, type DataFiles } from './figure';

/** Browsers and editors save "income.csv" as "income (1).csv" or "Income.csv.txt". */
const stemOf = (file: string): string => looseName(file.replace(/( ?\(\d+\))?\..*$/, ''));

function dataFile(folder: string, name: string): DataFile {
  let table: Table | undefined;
  function column<T>(names: string[], read: (table: Table, index: number) => T): T {
    try {
      table ??= readTable(join(folder, name));
      return read(table, requireColumn(table, ...names));
    } catch (error) {
      throw error instanceof TableError ? new BadDataFile(error.message) : error;
    }
  }
  return {
    name,
    numbers: (...names) => column(names, requireNumbers),
    texts: (...names) => column(names, ({ rows }, j) => rows.map(({ cells }) => cells[j].trim())),
  };
}

/** The tables in `data/` of a student's folder, if it has one. */
export function dataFilesIn(dir: string): DataFiles | undefined {
  const folder = join(dir, 'data');
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  const files = readdirSync(folder).sort();
  return (name) => {
    const file = files.includes(name) ? name : files.find((each) => stemOf(each) === stemOf(name));
    return file === undefined ? undefined : dataFile(folder, file);
  };
}

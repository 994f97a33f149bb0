// In src/figures, only this file, png.ts and read-picture.ts need Node.
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { isMissing } from '../table/cell';
import { looseName, requireColumn } from '../table/columns';
import { readTable } from '../table/file';
import { readNumbers, requireNumbers } from '../table/numbers';
import { TableError, type Table } from '../table/table';
import { BadDataFile, type Cells, type DataFile, type DataFiles } from './figure';
import { readPicture } from './read-picture';

/** Browsers and editors save "income.csv" as "income (1).csv" or "Income.csv.txt". */
const stemOf = (file: string): string => looseName(file.replace(/( ?\(\d+\))?\..*$/, ''));

/** One cell that is no number makes its column text. */
function cellsOf(table: Table): Cells {
  const columns = table.columns.map((_, j) => {
    const { values, strays } = readNumbers(table, j);
    return table.rows.map(({ cells }, i) => {
      if (isMissing(cells[j])) return null;
      return strays.length > 0 ? cells[j].trim() : values[i];
    });
  });
  return { columns: table.columns, rows: table.rows.map((_, i) => columns.map((all) => all[i])) };
}

function dataFile(folder: string, name: string): DataFile {
  let table: Table | undefined;
  function fromTable<T>(read: (table: Table) => T): T {
    try {
      table ??= readTable(join(folder, name));
      return read(table);
    } catch (error) {
      throw error instanceof TableError ? new BadDataFile(error.message) : error;
    }
  }
  const column = <T>(names: string[], read: (table: Table, index: number) => T): T =>
    fromTable((whole) => read(whole, requireColumn(whole, ...names)));
  return {
    name,
    numbers: (...names) => column(names, requireNumbers),
    texts: (...names) => column(names, ({ rows }, j) => rows.map(({ cells }) => cells[j].trim())),
    cells: () => fromTable(cellsOf),
    picture: (longest) => readPicture(join(folder, name), longest),
  };
}

/** The files in `data/` of a student's folder, if it has one. */
export function dataFilesIn(dir: string): DataFiles | undefined {
  const folder = join(dir, 'data');
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) return undefined;
  const files = readdirSync(folder).sort();
  return (name) => {
    const file = files.includes(name) ? name : files.find((each) => stemOf(each) === stemOf(name));
    return file === undefined ? undefined : dataFile(folder, file);
  };
}

import { TableError, quoted, type Frame } from './table';

/** A name without its case, accents, spaces and punctuation: "Émail address" is "emailaddress". */
export function looseName(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

const withoutBrackets = (name: string): string =>
  name.normalize('NFKC').replace(/\([^()]*\)|\[[^[\]]*\]/g, '');

/** From strict to forgiving. The first that finds a column counts. */
const MATCHERS: ((column: string, name: string) => boolean)[] = [
  (column, name) => column === name,
  (column, name) => column.toLowerCase() === name.toLowerCase(),
  (column, name) => looseName(name) !== '' && looseName(column) === looseName(name),
  (column, name) =>
    looseName(name) !== '' && looseName(withoutBrackets(column)) === looseName(name),
];

/** The index of the column that goes by the first of these names that the table has. */
export function findColumn(table: Frame, ...names: string[]): number | undefined {
  for (const name of names) {
    for (const matches of MATCHERS) {
      const found = [...table.columns.keys()].filter((j) => matches(table.columns[j], name.trim()));
      if (found.length === 1) return found[0];
      if (found.length > 1) {
        const [a, b] = found.map((j) => `column ${j + 1} (${quoted(table.columns[j])})`);
        throw new TableError(
          `${table.name}: ${quoted(name)} could be ${a} or ${b}. Rename one of them.`,
        );
      }
    }
  }
  return undefined;
}

const MOST_LISTED = 40;

/** Like `findColumn`, but throws an error that lists the columns there are. */
export function requireColumn(table: Frame, ...names: string[]): number {
  const found = findColumn(table, ...names);
  if (found !== undefined) return found;
  const listed = table.columns.slice(0, MOST_LISTED).map(quoted).join(', ');
  const more = table.columns.length > MOST_LISTED ? ', …' : '';
  throw new TableError(
    `${table.name} has no column ${quoted(names[0])}. Its columns are ${listed}${more}.`,
  );
}

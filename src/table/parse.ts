import { extent, findStart, lacksHeader } from './header';
import { SAMPLE_ROWS, splitRows } from './split';
import { TableError, isFilled, quoted, type Row, type Table } from './table';

const TOTAL = /^((grand )?totals?|summe|gesamt|totale|totaal|合计|合計|итого):?$/i;

/** Reads CSV text as people and spreadsheets save it. `name` is for the messages. */
export function parseTable(text: string, name: string): Table {
  const { delimiter, rows: all } = splitRows(text, name);
  if (all.length === 0) throw new TableError(`${name} is empty.`);

  const start = findStart(all.slice(0, SAMPLE_ROWS));
  const first = all[start];
  const header = lacksHeader(all.slice(start, start + SAMPLE_ROWS)) ? undefined : first;
  if (!header && start > 0 && !all[start - 1].cells[0].startsWith('#')) {
    throw new TableError(
      `${name}, line ${first.line}: there are numbers where the column names should be. ` +
        'Add a line of names over them. If this is one column with decimal commas, ' +
        'add the line sep=; at the top.',
    );
  }

  const rows = all.slice(header ? start + 1 : start);
  const below = endsInTotal(rows) ? rows.splice(-1) : [];
  const width = rows.reduce((widest, row) => Math.max(widest, extent(row)), extent(first));
  if (width > first.cells.length) throw tooManyCells(name, delimiter, first, rows);
  for (const { cells } of rows) {
    while (cells.length < width) cells.push('');
    cells.length = width;
  }

  const columns = Array.from(
    { length: width },
    (_, j) => header?.cells[j].normalize().trim().replace(/\s+/g, ' ') || `column ${j + 1}`,
  );
  return { name, delimiter, columns, header, rows, above: all.slice(0, start), below };
}

/** A "Total" that also labels earlier rows is a category like any other. */
function endsInTotal(rows: readonly Row[]): boolean {
  const j = rows.at(-1)?.cells.findIndex(isFilled) ?? 0;
  const isTotal = ({ cells }: Row): boolean => TOTAL.test(cells[j]?.trim() ?? '');
  return rows.length > 1 && isTotal(rows[rows.length - 1]) && !rows.slice(0, -1).some(isTotal);
}

function tooManyCells(name: string, delimiter: string, first: Row, rows: Row[]): TableError {
  const row = rows.find((each) => extent(each) > first.cells.length)!;
  const separator = delimiter === '\t' ? 'a tab' : `"${delimiter}"`;
  return new TableError(
    `${name}, line ${row.line}: there are ${extent(row)} cells, ending in ` +
      `${quoted(row.cells[extent(row) - 1])}, but line ${first.line} has ${first.cells.length}. ` +
      `Put quotation marks around a cell that holds ${separator}, or name the extra column.`,
  );
}

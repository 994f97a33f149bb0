import { findCell, rowAt, rowsOf, sliceRows, widthAt, type Cells } from './cells';
import { withoutDoubledTabs } from './doubled-tabs';
import { extent, findStart, lacksHeader } from './header';
import { SAMPLE_ROWS, cut, splitRows } from './split';
import { TableError, isFilled, quoted, type Row, type Sheet, type Table } from './table';

const TOTAL = /^((grand )?totals?|summe|gesamt|totale|totaal|合计|合計|итого):?$/i;

/** Reads CSV text as people and spreadsheets save it. `name` is for the messages. */
export function parseSheet(text: string, name: string): Sheet {
  const { delimiter, all } = splitRows(text, name);
  if (all.lines.length === 0) throw new TableError(`${name} is empty.`);
  // Doubled tabs can hide where the table starts, so the very top is tried as well.
  const mended =
    delimiter === '\t' &&
    (withoutDoubledTabs(all, 0) ?? withoutDoubledTabs(all, findStart(topOf(all))));
  return sheetOf(mended ? cut(mended, delimiter, name) : all, delimiter, name);
}

export const withRows = ({ body, ...frame }: Sheet): Table => ({
  ...frame,
  rows: rowsOf(body, frame.columns.length),
});

export function withBody({ rows, ...frame }: Table): Sheet {
  const lines = rows.map(({ cells }) =>
    cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(),
  );
  const body = cut(lines.join('\n'), ',', frame.name);
  return { ...frame, body: { ...body, lines: Uint32Array.from(rows, ({ line }) => line) } };
}

export const parseTable = (text: string, name: string): Table => withRows(parseSheet(text, name));

const topOf = (all: Cells, start = 0): Row[] => rowsOf(sliceRows(all, start, start + SAMPLE_ROWS));

function sheetOf(all: Cells, delimiter: string, name: string): Sheet {
  const top = topOf(all);
  const start = findStart(top);
  const first = top[start];
  const header = lacksHeader(topOf(all, start)) ? undefined : first;
  if (!header && start > 0 && !top[start - 1].cells[0].startsWith('#')) {
    throw new TableError(
      `${name}, line ${first.line}: there are numbers where the column names should be. ` +
        'Add a line of names over them. If this is one column with decimal commas, ' +
        'add the line sep=; at the top.',
    );
  }

  const rows = sliceRows(all, header ? start + 1 : start);
  const length = rows.lines.length - (endsInTotal(rows) ? 1 : 0);
  const [body, below] = [sliceRows(rows, 0, length), rowsOf(sliceRows(rows, length))];
  let width = extent(first);
  for (let i = 0; i < length; i++) {
    if (widthAt(body, i) <= width) continue;
    const row = rowAt(body, i);
    width = Math.max(width, extent(row));
    if (width > first.cells.length) throw tooManyCells(name, delimiter, first, row);
  }

  const columns = Array.from(
    { length: width },
    (_, j) => header?.cells[j].normalize().trim().replace(/\s+/g, ' ') || `column ${j + 1}`,
  );
  return { name, delimiter, columns, header, body, above: top.slice(0, start), below };
}

/** A "Total" that also labels earlier rows is a category like any other. */
function endsInTotal(rows: Cells): boolean {
  const last = rows.lines.length - 1;
  if (last < 1) return false;
  const { cells } = rowAt(rows, last);
  const column = cells.findIndex(isFilled);
  const isTotal = (cell: string): boolean => TOTAL.test(cell.trim());
  return isTotal(cells[column]) && findCell(rows, column, isTotal) === last;
}

function tooManyCells(name: string, delimiter: string, first: Row, row: Row): TableError {
  const separator = delimiter === '\t' ? 'a tab' : `"${delimiter}"`;
  return new TableError(
    `${name}, line ${row.line}: there are ${extent(row)} cells, ending in ` +
      `${quoted(row.cells[extent(row) - 1])}, but line ${first.line} has ${first.cells.length}. ` +
      `Put quotation marks around a cell that holds ${separator}, or name the extra column.`,
  );
}

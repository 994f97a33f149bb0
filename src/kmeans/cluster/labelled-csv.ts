import type { Row, Table } from '../../table/table';
import { formatCsv, type Cell } from '../../table/write';

/** The table again, titles and totals too, with a last column that gives each used row's cluster. */
export function labelledCsv(
  table: Table,
  used: readonly number[],
  labels: readonly number[],
): string {
  const { columns, header, above, rows, below } = table;
  const taken = new Set(columns.map((name) => name.toLowerCase()));
  let name = 'cluster';
  for (let n = 2; taken.has(name); n++) name = `cluster ${n}`;

  const body = rows.map(({ cells }): Cell[] => [...cells, '']);
  used.forEach((row, i) => (body[row][columns.length] = labels[i]));
  const names = header?.cells.slice(0, columns.length) ?? columns;
  const cellsOf = ({ cells }: Row): string[] => cells;
  return formatCsv(
    [...above.map(cellsOf), [...names, name], ...body, ...below.map(cellsOf)],
    table.delimiter,
  );
}

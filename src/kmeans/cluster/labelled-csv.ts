import { rowAt, spanAt, widthAt } from '../../table/cells';
import type { Row, Sheet } from '../../table/table';
import { formatRow, harmlessLine, markFor } from '../../table/write';

const LINES_AT_ONCE = 500;

/**
 * The table again, titles and totals too, with a last column that gives each used row's cluster.
 * It comes in pieces, so that a long table is not held twice.
 */
export function* labelledCsv(
  table: Sheet,
  used: Uint32Array,
  labels: readonly number[],
): Generator<string> {
  let piece = [markFor(table.body.text)];
  for (const line of linesOf(table, used, labels)) {
    if (piece.push(`${line}\n`) < LINES_AT_ONCE) continue;
    yield piece.join('');
    piece = [];
  }
  yield piece.join('');
}

function* linesOf(table: Sheet, used: Uint32Array, labels: readonly number[]): Generator<string> {
  const { columns, delimiter, header, above, body, below } = table;
  const taken = new Set(columns.map((name) => name.toLowerCase()));
  let name = 'cluster';
  for (let n = 2; taken.has(name); n++) name = `cluster ${n}`;

  const lineOf = ({ cells }: Row): string => formatRow(cells, delimiter);
  yield* above.map(lineOf);
  yield formatRow([...(header?.cells.slice(0, columns.length) ?? columns), name], delimiter);
  const harmless = harmlessLine(delimiter);
  for (let i = 0, next = 0; i < body.lines.length; i++) {
    const written = body.text.slice(...spanAt(body, i));
    const isReady = widthAt(body, i) === columns.length && harmless.test(written);
    const label = used[next] === i ? labels[next++] : '';
    yield (isReady ? written : lineOf(rowAt(body, i, columns.length))) + delimiter + label;
  }
  yield* below.map(lineOf);
}

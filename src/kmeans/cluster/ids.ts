import { findCell } from '../../table/cells';
import { looseName } from '../../table/columns';
import type { Sheet } from '../../table/table';

/** "id", "user_id", "CustomerID" or "ID number", but not "paid". */
const ID_WORD = /(^|[^\p{L}])([iI][dD]|Id)([^\p{L}]|$)|\p{Ll}I[dD]$/u;
const CODE_NAME = /^(zip|zipcode|postcode|postalcode|plz|phone|phonenumber|isbn|ean|sku)$/;
/** Names that mean ids only if no value is repeated. */
const SERIAL_NAME = /^(|column1|unnamed0|index|idx|key|.*row|rownames|.*(no|nr|num|number|id))$/;
const COUNT_OR_WORD = /(paid|acid|lipid|fluid|solid|liquid|bid|valid|grid|covid|aid)$/;

/** Shorter runs of whole numbers turn up by chance. */
const SHORTEST_RUN = 8;

/** Whether a column's numbers name the rows, and measure nothing. */
export function isIdColumn(table: Sheet, column: number, numbers: Float64Array): boolean {
  if (!numbers.every(Number.isInteger)) return false;
  const name = table.columns[column].normalize('NFKC');
  const loose = looseName(name);
  if (ID_WORD.test(name) || CODE_NAME.test(loose)) return true;
  const sorted = numbers.toSorted();
  if (sorted.some((value, i) => value === sorted[i + 1])) return false;

  const isRun = sorted[sorted.length - 1] - sorted[0] === sorted.length - 1;
  const hasSerialName = SERIAL_NAME.test(loose) && !COUNT_OR_WORD.test(loose);
  const hasLeadingZeros = findCell(table.body, column, (cell) => /^0\d\d/.test(cell.trim())) >= 0;
  // A file without a header has only made-up names.
  const isNamed = hasSerialName && table.header !== undefined;
  return isNamed || hasLeadingZeros || (isRun && numbers.length >= SHORTEST_RUN);
}

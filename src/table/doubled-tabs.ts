import { rowAt, spanAt, widthAt, type Cells } from './cells';
import { extent, filled } from './header';

/**
 * People line up columns with extra tabs. This gives the text without them, if that brings every row
 * that is too long to the table's width. `start` is the table's first row. Other
 * delimiters are left alone: there a row is more often too long because a cell holds one.
 */
export function withoutDoubledTabs(all: Cells, start: number): string | undefined {
  const rows = Array.from(all.lines.keys()).slice(start);
  const width = filled(rowAt(all, start));
  const isFull = (i: number): boolean => filled(rowAt(all, i)) === width;
  const isPlain = (i: number): boolean => widthAt(all, i) === width;
  // An empty cell in the first row is a column without a name, unless no row has a use for it.
  const isRagged = (): boolean => rows.some((i) => widthAt(all, i) !== widthAt(all, start));
  if (!isPlain(start) && !(isRagged() && rows.every(isFull))) return undefined;

  let [text, done] = ['', 0];
  for (const i of rows) {
    if (isPlain(i) || extent(rowAt(all, i)) <= width) continue;
    if (!isFull(i)) return undefined;
    const [from, to] = spanAt(all, i);
    const line = all.text.slice(from, to);
    text += all.text.slice(done, from) + line.replace(/("[^"]*")|(?<=^|\t) *\t/g, '$1');
    done = to;
  }
  return done > 0 ? text + all.text.slice(done) : undefined;
}

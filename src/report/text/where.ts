import { linesIn } from '../../common/lines';
import type { Trace } from '../../explain/trace/table';
import type { CheckReport } from '../../grading/report';
import { clip } from '../../grading/values/show';
import type { StudentFiles } from '../../sandbox/sandbox';
import type { Row } from './row';

const INDENT = '  ';
const GAP = '  ';
const NARROWEST_CELL = 8;

/** Where the bug is. With `files`, those lines are quoted. */
export function whereRows({ where, whereNote }: CheckReport, files?: StudentFiles): Row[] {
  if (!where || !whereNote) return [];
  const { file, line, endLine } = where;
  const lines = files?.has(file) ? linesIn(files.get(file)!).slice(line - 1, endLine) : [];
  const margin = Math.min(...lines.map((text) => text.search(/\S/)).filter((at) => at >= 0));
  const quoted = lines.map((text, i): Row => {
    const lead = `    ${`${line + i}`.padStart(`${endLine}`.length)} │ `;
    return { lead, text: text.slice(margin), tone: 'code', maxLines: 2 };
  });
  return [{ lead: INDENT, text: whereNote, tone: 'advice' }, ...quoted];
}

/** The widest columns give way, until the table fits. The first is never cut. */
function widthsOf(table: readonly string[][], room: number): number[] {
  const widths = table[0].map((_, i) => Math.max(...table.map((row) => row[i].length)));
  const excess = (): number =>
    widths.reduce((sum, each) => sum + each + GAP.length, -GAP.length - room);
  for (let widest; excess() > 0 && (widest = Math.max(...widths.slice(1))) > NARROWEST_CELL;) {
    widths[widths.indexOf(widest, 1)]--;
  }
  return widths;
}

/** A trace as a table of at most `width` characters, or a sentence on why there is none. */
export function traceRows(trace: Trace | undefined, width: number): Row[] {
  if (!trace) return [{ text: 'There is no failing call to trace.', tone: 'quiet' }];
  const { columns, rows } = trace;
  const table = [columns, ...rows.filter((row) => typeof row !== 'string')];
  const widths = widthsOf(table, width - INDENT.length);
  const lineOf = (cells: readonly string[]): string =>
    cells
      .map((cell, i) => clip(cell, widths[i]).padEnd(widths[i]))
      .join(GAP)
      .trimEnd();
  const tableRow = (text: string, tone?: Row['tone']): Row => ({
    lead: INDENT,
    text,
    tone,
    maxLines: 1,
  });
  return [
    { text: `Your variables in ${trace.function} (${trace.file}), during this call:` },
    { lead: INDENT, text: trace.call, tone: 'code', maxLines: 2 },
    tableRow(lineOf(columns), 'heading'),
    ...rows.map((row) =>
      typeof row === 'string' ? tableRow(row, 'quiet') : tableRow(lineOf(row)),
    ),
  ];
}

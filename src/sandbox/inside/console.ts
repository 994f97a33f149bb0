import { showSafely } from '../../grading/calls/encode';
import { clip } from '../../grading/values/show';

const { stringify } = JSON;

const MAX_LINES = 20;
const MAX_LINE = 300;

const PRINTING = ['log', 'info', 'debug', 'warn', 'error', 'trace', 'dir', 'dirxml', 'table'];
const SILENT = ['assert', 'clear', 'count', 'countReset', 'time', 'timeEnd', 'timeLog'];
const GROUPING = ['group', 'groupCollapsed', 'groupEnd'];

export interface Capture {
  console: object;
  /** Forgets what was printed. Formatting is slow, so it is skipped unless `keep`. */
  restart(keep: boolean): void;
  /** What was printed, as a `logs` field with a leading comma. Empty if nothing was. */
  field(): string;
}

export function captureConsole(): Capture {
  let lines = '';
  let printed = 0;
  let keeping = true;

  function print(...values: unknown[]): void {
    if (!keeping || ++printed > MAX_LINES) return;
    let line = '';
    for (let i = 0; i < values.length && line.length < MAX_LINE; i++) {
      line += `${i > 0 ? ' ' : ''}${typeof values[i] === 'string' ? values[i] : showSafely(values[i])}`;
    }
    lines += `${lines ? ',' : ''}${stringify(`${clip(line, MAX_LINE)}`)}`;
  }

  return {
    console: Object.fromEntries([
      ...PRINTING.map((name) => [name, print]),
      ...[...SILENT, ...GROUPING].map((name) => [name, (): void => {}]),
    ]),
    restart(keep) {
      lines = '';
      printed = 0;
      keeping = keep;
    },
    field() {
      const more = printed > MAX_LINES ? `,"… and ${printed - MAX_LINES} more lines"` : '';
      return lines ? `,"logs":[${lines}${more}]` : '';
    },
  };
}

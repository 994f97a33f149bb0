import { inspect } from 'node:util';
import { linesIn } from '../common/lines';
import type { Place } from '../grading/calls/submission';
import { troubleOf } from '../grading/trouble';
import { ImportProblem } from '../sandbox/inside/modules';
import { IMPORT_SUFFIX, type StudentFiles } from '../sandbox/sandbox';

const MOST_FRAMES = 6;

/** The lines of the student's own files that the error came through, innermost first. */
function placesOf(error: Error, files: StudentFiles): Place[] {
  const frames = new Set(String(error.stack).split('\n'));
  return [...frames].flatMap((frame) => {
    const [, where = '', line] = /^\s+at (.*):(\d+):\d+\)?$/.exec(frame) ?? [];
    const file = [...files.keys()].find((name) => where === name || where.endsWith(` (${name}`));
    return file ? [{ file, line: Number(line) }] : [];
  });
}

/** Each place with the code that stands there. */
export function quoteLines(places: readonly Place[], files: StudentFiles): string[] {
  const names = places.map(({ file, line }) => `${file}:${line}`);
  const width = Math.max(...names.map(({ length }) => length));
  return places.map(({ file, line }, i) => {
    const code = linesIn(files.get(file) ?? '')[line - 1] ?? '';
    return `  ${names[i].padEnd(width)}  ${code.trim().slice(0, 120)}`;
  });
}

/** What a script threw, with none of the kit's own stack. */
export function explainError(error: unknown, files: StudentFiles): string {
  if (!(error instanceof Error)) return `The script threw ${inspect(error)}.`;
  const places = placesOf(error, files).slice(0, MOST_FRAMES);
  const { name } = error;
  const message = error.message.replaceAll(`${IMPORT_SUFFIX}(...)`, '');
  const headline =
    error instanceof ImportProblem
      ? message
      : troubleOf({ kind: 'threw', name, message, place: places[0] }).message;
  return [headline, ...quoteLines(places, files)].join('\n');
}

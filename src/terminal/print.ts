import { styleText, type InspectColor } from 'node:util';
import { plainText } from '../common/plain-text';
import type { Row, Tone } from '../report/text/row';

/** Longer lines are hard to read, and put a score far from its check. */
const MAX_WIDTH = 100;

const styled =
  (style: InspectColor) =>
  (text: string): string =>
    styleText(style, text);

export const colours = {
  bold: styled('bold'),
  dim: styled('dim'),
  green: styled('green'),
  red: styled('red'),
  yellow: styled('yellow'),
  cyan: styled('cyan'),
};

const PAINT: Record<Tone, (text: string) => string> = {
  plain: String,
  heading: colours.bold,
  quiet: colours.dim,
  good: colours.green,
  bad: colours.red,
  advice: colours.yellow,
  code: colours.cyan,
};

export const terminalWidth = (): number => Math.min(process.stdout.columns || MAX_WIDTH, MAX_WIDTH);

/** It is slow to load, and most output needs no wrapping. */
const wrapAnsi: typeof import('wrap-ansi').default = (...args) =>
  require('wrap-ansi').default(...args);

export function wrap(text: string, width: number): string[] {
  // Measuring text is slow, and most lines plainly fit.
  const fits = (line: string): boolean => line.length <= width && /^[ -~’‘“”…·]*$/.test(line);
  return text
    .split('\n')
    .flatMap((line) => (fits(line) ? line : wrapAnsi(line, width, { hard: true }).split('\n')));
}

function linesOfRow(row: Row, width: number): string[] {
  const { lead = '', tone = 'plain', score, maxLines = Infinity, whenCut } = row;
  const room = Math.max(8, width - lead.length - (score ? score.length + 2 : 0));
  const text = plainText(row.text.slice(0, room * (maxLines + 1))).replaceAll('\t', '  ');
  const all = wrap(text, room);
  const lines = all.slice(0, maxLines);
  if (all.length > maxLines) {
    lines.push(`${wrap(lines.pop()!, room - 2)[0]} …`, ...(whenCut ? wrap(whenCut, room) : []));
  }
  return lines.map((line, i) => {
    if (i > 0) return ' '.repeat(lead.length) + PAINT[tone](line);
    return PAINT[tone](lead + (score ? `${line.padEnd(room)}  ${score}` : line));
  });
}

/** Rows as coloured lines that fit the width. */
export const linesOf = (rows: readonly Row[], width: number = terminalWidth()): string[] =>
  rows.flatMap((row) => linesOfRow(row, width));

export function print(rows: readonly Row[]): void {
  console.log(linesOf(rows).join('\n'));
}

/** A command that the student may copy, and so is never wrapped or cut. */
export function printCommand(purpose: string, command: string): void {
  console.log(`${colours.dim(purpose)} ${colours.cyan(plainText(command))}`);
}

import type { DecimalMark } from './table';

const MISSING = /^(|na|n\/a|n\.a\.|#n\/a|<na>|nan|null|none|\\n|[-–—]+|[?.])$/i;

/** Whether a cell is empty, or says in one of the usual ways that it has no value. */
export const isMissing = (cell: string): boolean => MISSING.test(cell.trim());

/** Digits in groups of three (or of two, as in India), then a fraction and an exponent. */
function numberPattern(thousands: string, decimal: string): RegExp {
  const grouped = `[1-9]\\d{0,2}(?:(?:[${thousands} '’]\\d{3})+|(?:[${thousands}]\\d\\d)+[${thousands}]\\d{3})`;
  return new RegExp(
    `^(?:(?:\\d+|${grouped})(?:[${decimal}]\\d*)?|[${decimal}]\\d+)(?:e[-+]?\\d+)?$`,
    'i',
  );
}

const DIGITS = { '.': numberPattern(',', '.'), ',': numberPattern('.', ',') };
const THOUSANDS = { '.': /[, '’]/g, ',': /[. '’]/g };
const PLAIN = { '.': /^-?\d+(?:\.\d+)?$/, ',': /^-?\d+(?:,\d+)?$/ };
const UNIT = /[\p{Sc}%]/u;
const UNIT_AT_AN_END = /^([-+]?)\p{Sc} *| ?[\p{Sc}%]$/u;

/** The currency or percent sign in a cell, or ''. */
export const unitOf = (cell: string): string => UNIT.exec(cell)?.[0] ?? '';

/** The number in a cell, or NaN. "$1,200" is 1200, "15%" is 15, and "(3)" and "3-" are -3. */
export function parseNumber(cell: string, mark: DecimalMark): number {
  const value = PLAIN[mark].test(cell)
    ? Number(mark === '.' ? cell : cell.replace(',', '.'))
    : parseFormatted(cell, mark);
  return Number.isFinite(value) ? value : NaN;
}

function parseFormatted(cell: string, mark: DecimalMark): number {
  const signed = cell
    .normalize('NFKC')
    .trim()
    .replace(/^[−–]/, '-')
    .replace(/^(\p{Sc})? *\((.*)\)$/u, '-$1$2')
    .replace(/^\p{Sc} *-$|^- *\p{Sc}$/u, '0') // The accounting format's zero.
    .replace(/^(.*\d)-$/, '-$1')
    .replace(UNIT_AT_AN_END, '$1');
  const digits = signed.replace(/^[-+]/, '');
  if (!DIGITS[mark].test(digits)) return NaN;
  const size = Number(digits.replace(THOUSANDS[mark], '').replace(',', '.'));
  return signed.startsWith('-') ? -size : size;
}

/** Whether a cell is a number with either decimal mark. */
export function looksNumeric(cell: string): boolean {
  return !Number.isNaN(parseNumber(cell, '.')) || !Number.isNaN(parseNumber(cell, ','));
}

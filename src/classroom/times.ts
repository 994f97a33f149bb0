import { DateTime, Info } from 'luxon';

/** Moodle and Brightspace write dates in the language of the site. */
const LANGUAGES = 'en de fr es pt it nl ca sv da nb pl el tr'.split(' ');

let monthsByName: Map<string, number> | undefined;

function monthNamed(word: string): number | undefined {
  monthsByName ??= new Map([
    ...LANGUAGES.flatMap((locale) =>
      Info.monthsFormat('long', { locale }).map((name, i) => [name.toLowerCase(), i + 1] as const),
    ),
    ...Info.months('short', { locale: 'en' }).map(
      (name, i) => [name.toLowerCase(), i + 1] as const,
    ),
    ['sept', 9],
  ]);
  return monthsByName.get(word.toLowerCase());
}

const CLOCK = /\b(\d{1,2}):?(\d\d)(?::(\d\d))?\s*(?:([ap])\.?\s?m\.?)?$/i;

const YEAR_FIRST = /^(\d{4})[-/](\d\d?)[-/](\d\d?)(?:[T\s]+|$)/;
const ISO_CLOCK = /^\d\d:\d\d(:\d\d(\.\d+)?)?(Z|[-+]\d\d(:?\d\d)?)?$/;

const two = (part: string | number): string => String(part).padStart(2, '0');

/** "11:59 PM", "1159 PM" or "23:59" as "23:59:00". */
function clockOf([, hours, minutes, seconds = '00', half]: RegExpExecArray): string {
  const hour = half ? (Number(hours) % 12) + (/p/i.test(half) ? 12 : 0) : hours;
  return `${two(hour)}:${minutes}:${seconds}`;
}

function fromNumbers([date, year, month, day]: RegExpExecArray, text: string): string | undefined {
  const rest = text.slice(date.length) || '23:59';
  const tight = rest.replace(/UTC$/, 'Z').replaceAll(' ', '');
  const clock = CLOCK.exec(rest);
  const time = ISO_CLOCK.test(tight) ? tight : clock?.index === 0 ? clockOf(clock) : undefined;
  return time && `${year}-${two(month)}-${two(day)}T${time}`;
}

/** "Friday, 15 January 2027, 11:59 PM" or "Jan 15, 2027 1159 PM". */
function fromWords(text: string): string | undefined {
  const clock = CLOCK.exec(text);
  const date = text.slice(0, clock?.index);
  const month = (date.match(/\p{L}+/gu) ?? []).map(monthNamed).findLast(Boolean);
  const [, day, year] = /^\D*(\d{1,2})\D+(\d{4})\D*$/.exec(date) ?? [];
  if (!clock || !month || !year) return undefined;
  return `${year}-${two(month)}-${two(day)}T${clockOf(clock)}`;
}

/**
 * A date and time as ISO text, with an offset only if it came with one. A date alone means the end
 * of that day. Undefined for anything doubtful, such as 01/02/2027.
 */
export function parseTime(typed: string): string | undefined {
  const text = typed.normalize('NFKC').trim();
  const date = YEAR_FIRST.exec(text);
  const iso = date ? fromNumbers(date, text) : fromWords(text);
  return iso && DateTime.fromISO(iso, { zone: 'utc' }).isValid ? iso : undefined;
}

export const hasOffset = (iso: string): boolean => /T.*(Z|[-+]\d\d(:?\d\d)?)$/.test(iso);

/** A time without an offset is read on the clocks of `zone`. */
export const momentOf = (iso: string, zone: string): DateTime => DateTime.fromISO(iso, { zone });

/** For people to read. Without a zone, a time is shown as it was given. */
export function showTime(iso: string, zone?: string): string {
  const moment = zone ? momentOf(iso, zone) : DateTime.fromISO(iso, { zone: 'utc', setZone: true });
  return moment.toFormat('yyyy-MM-dd HH:mm', { locale: 'en' });
}

/** Moodle and Brightspace write dates in the language of the site. */
const LANGUAGES = 'en de fr es pt it nl ca sv da nb pl el tr'.split(' ');

let monthsByName: Map<string, number> | undefined;

function monthsIn(locale: string, month: 'long' | 'short'): [string, number][] {
  // Beside a day, since some languages then give the month another ending.
  const format = new Intl.DateTimeFormat(locale, { month, day: 'numeric', timeZone: 'UTC' });
  return Array.from({ length: 12 }, (_, i) => {
    const name = format.formatToParts(Date.UTC(2000, i)).find(({ type }) => type === 'month')!;
    return [name.value.toLowerCase().match(/\p{L}+$/u)![0], i + 1];
  });
}

function monthNamed(word: string): number | undefined {
  monthsByName ??= new Map([
    ...LANGUAGES.flatMap((locale) => monthsIn(locale, 'long')),
    ...monthsIn('en', 'short'),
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
  try {
    return iso && momentOf(iso, 'UTC') ? iso : undefined;
  } catch {
    return undefined;
  }
}

const OFFSET = /(Z|[-+]\d\d(:?\d\d)?)$/;

export const hasOffset = (iso: string): boolean => OFFSET.test(iso);

/** What the clock showed, whatever the offset. Temporal by itself knows no 24:00, and allows :60. */
function onTheClock(iso: string): Temporal.PlainDateTime {
  const [date, clock] = iso.replace(OFFSET, '').split('T');
  const day = Temporal.PlainDate.from(date);
  const [hour, minute, second = 0, millisecond = 0] = clock
    .replace(/\.(\d+)/, (_, digits) => `:${digits.padEnd(3, '0').slice(0, 3)}`)
    .split(':')
    .map(Number);
  if (hour === 24 && minute + second + millisecond === 0) {
    return day.add({ days: 1 }).toPlainDateTime();
  }
  const time = { hour, minute, second, millisecond };
  return day.toPlainDateTime(Temporal.PlainTime.from(time, { overflow: 'reject' }));
}

/**
 * A time without an offset is read on the clocks of `zone`. In the hour that repeats in autumn it is
 * the first of the two, unless `disambiguation` asks for the later.
 */
export function momentOf(
  iso: string,
  zone: string,
  disambiguation: 'compatible' | 'later' = 'compatible',
): Temporal.ZonedDateTime {
  const own = OFFSET.exec(iso)?.[0].replace('Z', 'UTC');
  return onTheClock(iso)
    .toZonedDateTime(own ?? zone, { disambiguation })
    .withTimeZone(zone);
}

export function isTimeZone(name: string): boolean {
  try {
    return Boolean(momentOf('2000-01-01T00:00', name));
  } catch {
    return false;
  }
}

export function latestOf(times: readonly (string | undefined)[], zone = 'UTC'): string | undefined {
  return times
    .filter((time) => time !== undefined)
    .sort((a, b) => Temporal.ZonedDateTime.compare(momentOf(a, zone), momentOf(b, zone)))
    .at(-1);
}

/** For people to read. Without a zone, a time is shown as it was given. */
export function showTime(iso: string, zone?: string): string {
  const clock = zone ? momentOf(iso, zone).toPlainDateTime() : onTheClock(iso);
  return clock.toString({ smallestUnit: 'minute' }).replace('T', ' ');
}

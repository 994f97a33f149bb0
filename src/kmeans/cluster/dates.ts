import type { Sheet } from '../../table/table';

/** A way to write a date as a number. */
interface Calendar {
  /** Words in a column's name. The numbers alone could as well be prices. */
  names: RegExp;
  spans: readonly (readonly [first: number, last: number])[];
}

const YEARS = [1800, 2100] as const;
/** A spreadsheet's count of days, from 1927 to 2064. */
const SERIALS = [10_000, 60_000] as const;
const YYYYMMDD = [1800_01_01, 2100_12_31] as const;
const UNIX_SECONDS = [1e8, 4e9] as const;
const UNIX_MILLISECONDS = [1e11, 4e12] as const;

const CALENDARS: Calendar[] = [
  { names: /^(year|yr|jahr|année|año|ano|anno|jaar)$/, spans: [YEARS] },
  {
    names: /^(date|datetime|timestamp|dob|birthday|birthdate|\p{L}*datum|fecha)$/u,
    spans: [YEARS, SERIALS, YYYYMMDD, UNIX_SECONDS, UNIX_MILLISECONDS],
  },
  { names: /^(born|created|updated|joined|hired|opened)$/, spans: [SERIALS] },
];

/** "Sales to date" and "cost per year" are amounts. */
const AMOUNT = / (to date|(per|a|pro|par|por) \p{L}+) /u;

/** Whether a column's numbers say when, as dates do once a spreadsheet has lost their format. */
export function isDateColumn(table: Sheet, column: number, numbers: Float64Array): boolean {
  const words = table.columns[column]
    .replace(/(\p{Ll})(\p{Lu})/gu, '$1 $2')
    .toLowerCase()
    .split(/\P{L}+/u);
  if (AMOUNT.test(` ${words.join(' ')} `)) return false;
  return CALENDARS.some(
    ({ names, spans }) =>
      words.some((word) => names.test(word)) &&
      spans.some(([first, last]) => numbers.every((value) => first <= value && value <= last)),
  );
}

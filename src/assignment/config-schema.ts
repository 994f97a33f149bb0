import * as v from 'valibot';
import { didYouMean } from '../common/suggest';
import { rounded } from './points';
import { isTimeZone, parseTime } from './times';

/** An object that refuses a setting it does not know: a mistyped one would be ignored otherwise. */
function settings<const Entries extends v.ObjectEntries>(
  entries: Entries,
): v.StrictObjectSchema<Entries, v.ErrorMessage<v.StrictObjectIssue>> {
  const known = Object.keys(entries);
  return v.strictObject(entries, ({ expected, input }) => {
    if (expected === 'Object') return 'must be settings in { braces }';
    if (expected !== 'never') return 'is missing';
    const near = didYouMean(String(input), known);
    const advice = near ? `Did you mean "${near}"?` : `The settings are ${known.join(', ')}.`;
    return `is not a setting. ${advice}`;
  });
}

function between(min: number, max: number): v.GenericSchema<number> {
  const message = `must be a number from ${min} to ${max.toLocaleString('en')}, without quotes`;
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

const text = v.pipe(v.string('must be text in "quotes"'), v.trim(), v.nonEmpty('is empty'));
const TIME = 'must be a date and time such as "2027-01-15 23:59"';
const time = v.pipe(v.string(TIME), v.transform(parseTime), v.string(TIME));
const ZONE = 'must be a time zone such as "Europe/Berlin" or "America/New_York"';
// "EST" is a zone too, but one without summer time, which few who type it mean.
const isZone = (name: string): boolean => /\/|^UTC$/.test(name) && isTimeZone(name);
const LIST = 'must be a list in [ brackets ]';

function table<Value extends v.GenericSchema>(
  value: Value,
): v.GenericSchema<unknown, Record<string, v.InferOutput<Value>>> {
  const message = 'must be names and values in { braces }';
  return v.pipe(
    v.custom((input) => !Array.isArray(input), message),
    v.record(v.string(), value, message),
  ) as never;
}

const line = v.pipe(
  text,
  v.transform((typed) => typed.replace(/\s+/g, ' ')),
);
const flag = v.boolean('must be true or false, without quotes');
const ID = 'must be up to 40 letters, digits, "-" and "_", such as "q1"';

const points = (min: number): v.GenericSchema<number> =>
  v.pipe(
    between(min, 100_000),
    v.check((typed) => typed === rounded(typed), 'may have two decimals at most'),
  );

const question = settings({
  id: v.pipe(text, v.regex(/^[\p{L}\d][\p{L}\d_-]{0,39}$/u, ID)),
  title: line,
  points: points(0),
  rubric: v.optional(v.array(settings({ points: points(-100_000), comment: line }), LIST)),
  written: v.optional(flag),
  figure: v.optional(text),
});

/** The config file as an instructor writes it. */
export const configSchema = settings({
  formatVersion: v.optional(v.literal(1, 'is not one that this kmeans-kit knows. Update the kit')),
  title: v.optional(text),
  course: v.optional(text),
  canvasId: v.optional(between(1, Number.MAX_SAFE_INTEGER)),
  lessons: v.optional(
    v.pipe(
      v.array(v.union([v.string(), v.number()], 'must be a name or a number'), LIST),
      v.nonEmpty('is empty'),
    ),
  ),
  weights: v.optional(table(between(0, 100_000))),
  total: v.optional(between(1, 100_000)),
  voidedChecks: v.optional(v.array(text, LIST), []),
  due: v.optional(time),
  timeZone: v.optional(v.pipe(v.string(ZONE), v.check(isZone, ZONE))),
  latePenalty: v.optional(
    settings({
      percentPerDay: between(0, 100),
      maxPercent: v.optional(between(0, 100), 100),
      graceMinutes: v.optional(between(0, 100_000), 0),
    }),
  ),
  extensions: v.optional(table(time), {}),
  feedback: v.optional(
    v.picklist(['full', 'checks', 'score'], 'must be "full", "checks" or "score"'),
    'full',
  ),
  showHidden: v.optional(flag),
  questions: v.optional(v.pipe(v.array(question, LIST), v.maxLength(100, 'may have 100 at most'))),
});

export type Settings = v.InferOutput<typeof configSchema>;

import type { Config } from './config';
import { hasOffset, latestOf, momentOf } from './times';

/** What is known of when the work came in. File dates are never asked: copying changes them. */
export interface HandIn {
  /** ISO text. Without an offset, it is on the clocks of the config's time zone. */
  time?: string;
  /** Canvas says whether, but not when. */
  markedLate?: boolean;
  /** A due date of the student's own, from another source than the config. */
  due?: string;
  /** The student's ids, names and addresses, any of which may have an extension in the config. */
  names?: readonly string[];
}

export interface Lateness {
  late: 'yes' | 'no' | 'unknown';
  /** The student's own due date. */
  due?: string;
  /** Started days. Missing when the time is unknown. */
  days?: number;
  /** How much of the earned score is taken off. An unknown time costs nothing. */
  percent: number;
}

/** Of an extension and a due date of the student's own, the later counts. */
export function dueFor(config: Config, { due, names = [] }: HandIn): string | undefined {
  const { extensions, timeZone } = config;
  const folded = (name: string): string => name.normalize().trim().toLowerCase();
  const own = names.map(folded);
  const key = Object.keys(extensions).find((name) => own.includes(folded(name)));
  return latestOf([due, key === undefined ? key : extensions[key]], timeZone) ?? config.due;
}

export function latenessOf(config: Config, handIn: HandIn): Lateness {
  const { timeZone, latePenalty } = config;
  const { time, markedLate } = handIn;
  const due = dueFor(config, handIn);
  if (!due) return { late: markedLate ? 'yes' : 'no', percent: 0 };
  if (!time || (!timeZone && hasOffset(time) !== hasOffset(due))) {
    if (markedLate === false) return { late: 'no', due, days: 0, percent: 0 };
    return { late: markedLate && due === config.due ? 'yes' : 'unknown', due, percent: 0 };
  }

  const zone = timeZone ?? 'UTC';
  const { percentPerDay = 0, maxPercent = 100, graceMinutes = 0 } = latePenalty ?? {};
  // 23:59:40 is still 23:59.
  const handedIn = momentOf(time, zone).round({ smallestUnit: 'minute', roundingMode: 'floor' });
  const deadline = momentOf(due, zone, 'later').add({ seconds: Math.round(60 * graceMinutes) });
  const started = deadline.until(handedIn, { smallestUnit: 'days', roundingMode: 'ceil' });
  const days = Math.max(0, started.days);
  const percent = Math.min(maxPercent, days * percentPerDay);
  return { late: days > 0 ? 'yes' : 'no', due, days, percent };
}

import type { Config } from './config';
import { hasOffset, momentOf } from './times';

/** What is known of when the work came in. File dates are never asked: copying changes them. */
export interface HandIn {
  /** ISO text. Without an offset, it is on the clocks of the config's time zone. */
  time?: string;
  /** Canvas says whether, but not when. */
  markedLate?: boolean;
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

function dueFor({ due, extensions }: Config, names: readonly string[]): string | undefined {
  const folded = (name: string): string => name.normalize().trim().toLowerCase();
  const own = names.map(folded);
  const key = Object.keys(extensions).find((name) => own.includes(folded(name)));
  return key === undefined ? due : extensions[key];
}

export function latenessOf(config: Config, { time, markedLate, names = [] }: HandIn): Lateness {
  const { timeZone, latePenalty } = config;
  const due = dueFor(config, names);
  if (!due) return { late: markedLate ? 'yes' : 'no', percent: 0 };
  if (!time || (!timeZone && !hasOffset(time))) {
    if (markedLate === false) return { late: 'no', due, days: 0, percent: 0 };
    return { late: markedLate && due === config.due ? 'yes' : 'unknown', due, percent: 0 };
  }

  const zone = timeZone ?? 'utc';
  const { percentPerDay = 0, maxPercent = 100, graceMinutes = 0 } = latePenalty ?? {};
  // 23:59:40 is still 23:59.
  const handedIn = momentOf(time, zone).startOf('minute');
  const deadline = momentOf(due, zone).plus({ minutes: graceMinutes });
  const days = Math.max(0, Math.ceil(handedIn.diff(deadline, 'days').days));
  const percent = Math.min(maxPercent, days * percentPerDay);
  return { late: days > 0 ? 'yes' : 'no', due, days, percent };
}

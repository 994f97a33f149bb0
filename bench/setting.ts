import { median } from '../graders/shared/lists';
import { against, type Row } from './measure';

export interface Setting {
  /** An empty folder, removed afterwards. */
  scratch: string;
  /** Picks the wrong answers and the tables. */
  seed: number;
  /** Each figure is the median of this many runs. */
  repeats: number;
}

/** The median lesson and the slowest, each against its own limit. */
export function lessonRows(
  what: string,
  times: ReadonlyMap<string, number>,
  name: string,
  baseline: number,
  medianLimit: number,
  slowestLimit: number,
): Row[] {
  const [[slowest, ms]] = [...times].sort((a, b) => b[1] - a[1]);
  return [
    against(`${what}: median lesson`, median([...times.values()]), name, baseline, medianLimit),
    against(`${what}: slowest (${slowest})`, ms, name, baseline, slowestLimit),
  ];
}

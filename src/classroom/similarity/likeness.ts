// How alike two pieces of work are, and when that is worth a person's time.

/** A part of one student's code or of the reference, and how much of it is found elsewhere too. */
export interface Overlap {
  /** From 0 to 1. */
  share: number;
  /** How many of the fingerprints that were found are telling: few others have them. */
  telling: number;
}

export interface Likeness {
  whole: Overlap;
  /** How many fingerprints that count at all were found. */
  size: number;
  /** The closest file with enough that is telling, so that one copied lesson is not lost among seven. */
  file?: Overlap & { name: string };
}

const WHOLE = { share: 0.6, telling: 20 };
const ONE_FILE = { share: 0.7, telling: 20 };

/** Each part of a copy may be common, and yet nobody else has just those parts. */
const ALL_OF_IT = { share: 0.95, size: 60 };

const reaches = (overlap: Overlap | undefined, bar: Overlap): boolean =>
  overlap !== undefined && overlap.share >= bar.share && overlap.telling >= bar.telling;

export const isNotable = ({ whole, size, file }: Likeness): boolean =>
  reaches(whole, WHOLE) ||
  reaches(file, ONE_FILE) ||
  (whole.share >= ALL_OF_IT.share && size >= ALL_OF_IT.size);

/** Too much and too exact to come from writing alike, whoever else has it. */
const VERBATIM = { share: 0.9, telling: 60 };

export const isVerbatim = ({ whole, file }: Likeness): boolean =>
  reaches(whole, VERBATIM) || reaches(file, VERBATIM);

/** Adds up one side's fingerprints, a file at a time. */
export class OverlapSum {
  private readonly sums: { all: number; found: number; telling: number }[];

  private size = 0;

  constructor(private readonly names: readonly string[]) {
    this.sums = names.map(() => ({ all: 0, found: 0, telling: 0 }));
  }

  add(file: number, weight: number, isFound: boolean, isTelling: boolean): void {
    const sum = this.sums[file];
    sum.all += weight;
    if (!isFound || weight === 0) return;
    sum.found += weight;
    this.size++;
    if (isTelling) sum.telling++;
  }

  likeness(): Likeness {
    const total = (key: 'all' | 'found' | 'telling'): number =>
      this.sums.reduce((sum, each) => sum + each[key], 0);
    const [file] = this.sums
      .map(({ all, found, telling }, i) => ({ name: this.names[i], share: found / all, telling }))
      .filter(({ telling }) => telling >= ONE_FILE.telling)
      .sort((a, b) => b.share - a.share);
    const whole = { share: total('found') / total('all') || 0, telling: total('telling') };
    return { whole, size: this.size, file };
  }
}

/** Notable first, and then by the share of the whole. */
export const byLikeness = (a: Likeness, b: Likeness): number =>
  Number(isNotable(b)) - Number(isNotable(a)) || b.whole.share - a.whole.share;

export const wholePercent = (share: number): string => `${Math.round(100 * share)}%`;

export const fileText = ({ file }: Likeness): string =>
  file && file.share > 0 ? `${wholePercent(file.share)} of ${file.name}` : '';

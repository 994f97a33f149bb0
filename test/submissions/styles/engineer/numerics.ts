export class KahanSum {
  #error = 0;
  constructor(private total = 0) {}

  static of(values: Iterable<number>): number {
    const sum = new KahanSum();
    for (const value of values) sum.add(value);
    return sum.value;
  }

  add(value: number): void {
    const corrected = value - this.#error;
    const next = this.total + corrected;
    this.#error = next - this.total - corrected;
    this.total = next;
  }

  get value(): number {
    return this.total;
  }
}

/** Welford's one-pass statistics. */
export class Moments {
  count = 0;
  mean = 0;
  min = Number.POSITIVE_INFINITY;
  max = Number.NEGATIVE_INFINITY;
  private m2 = 0;

  static ofColumns(points: readonly (readonly number[])[]): Moments[] {
    const all = Array.from(points[0], () => new Moments());
    for (const point of points) for (const [j, x] of point.entries()) all[j].push(x);
    return all;
  }

  push(x: number): void {
    const delta = x - this.mean;
    this.mean += delta / ++this.count;
    this.m2 += delta * (x - this.mean);
    this.min = Math.min(this.min, x);
    this.max = Math.max(this.max, x);
  }

  get variance(): number {
    return this.m2 / this.count;
  }
}

export function argMax(values: ArrayLike<number>): number {
  let best = 0;
  for (let i = 1; i < values.length; i++) if (values[i] > values[best]) best = i;
  return best;
}

export function assert(condition: unknown, message: string): asserts condition {
  if (!condition) throw new RangeError(message);
}

import { matchedAccuracy } from './iris';
import { KahanSum, Moments } from './numerics';
import { fitStandard, transform } from './scaling';
import { kMeans } from './seeding';
import { silhouetteScore } from './silhouette';
import type { Point, Random, Song } from './types';
import { column } from './warmup';

export function encodeLabels(values: readonly string[]) {
  const classes = [...new Set(values)].sort();
  const index = new Map(classes.map((name, code) => [name, code]));
  return { classes, codes: Uint32Array.from(values, (value) => index.get(value)!), index };
}

class Box {
  private readonly sorted: Float64Array;

  constructor(values: ArrayLike<number>) {
    this.sorted = Float64Array.from(values).sort();
  }

  private at(p: number): number {
    const position = (this.sorted.length - 1) * p;
    const i = Math.trunc(position);
    const [low, high = low] = this.sorted.subarray(i, i + 2);
    return low + (position - i) * (high - low);
  }

  get q1(): number {
    return this.at(0.25);
  }

  get median(): number {
    return this.at(0.5);
  }

  get q3(): number {
    return this.at(0.75);
  }
}

export function quartiles(values: ArrayLike<number>): Box {
  return new Box(values);
}

export function inlierRows(points: readonly Point[], whisker = 1.5): Uint32Array {
  const fences = Array.from(points[0], (_, j) => {
    const { q1, q3 } = quartiles(column(points, j));
    return { low: q1 - whisker * (q3 - q1), high: q3 + whisker * (q3 - q1) };
  });
  return Uint32Array.from(points.keys()).filter((i) =>
    fences.every(({ low, high }, j) => points[i][j] >= low && points[i][j] <= high),
  );
}

export function varianceShares(points: readonly Point[]): Float64Array {
  const variances = Float64Array.from(Moments.ofColumns(points), (m) => m.variance);
  const total = KahanSum.of(variances);
  return variances.map((variance) => variance / total);
}

class LazyVerdict {
  constructor(
    private readonly points: readonly Point[],
    private readonly truth: Uint32Array,
    readonly labels: Int32Array,
  ) {}

  get silhouette(): number {
    return silhouetteScore(this.points, this.labels);
  }

  get accuracy(): number {
    return matchedAccuracy(this.labels, this.truth);
  }
}

export function compareScalings(songs: readonly Song[], random: Random) {
  const { classes, codes } = encodeLabels(songs.map((song) => song.genre));
  const raw = songs.map((s) =>
    Float64Array.of(s.popularity, s.danceability, s.acousticness, s.loudness, s.energy),
  );
  const judge = (points: readonly Point[]) =>
    new LazyVerdict(points, codes, kMeans(points, classes.length, random).labels);
  return { raw: judge(raw), scaled: judge(transform(raw, fitStandard(raw))), genres: classes };
}

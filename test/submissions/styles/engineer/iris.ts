import { Pipeline } from './pipeline';
import { fitMinMax } from './scaling';
import type { Flower, Point, Random } from './types';

function ranks(values: readonly number[]): Map<number, number> {
  return new Map(Array.from(Uint16Array.from(new Set(values)).sort(), (value, i) => [value, i]));
}

export function confusionTable(labels: readonly number[], truth: readonly number[]): Uint32Array[] {
  const [rows, columns] = [ranks(labels), ranks(truth)];
  const table = Array.from(rows, () => new Uint32Array(columns.size));
  labels.forEach((label, i) => table[rows.get(label)!][columns.get(truth[i])!]++);
  return table;
}

/** Heap's algorithm. */
export function permutations(n: number): Uint8Array[] {
  const order = new Uint8Array(n).map((_, i) => i);
  const counters = new Uint8Array(n);
  const all = [order.slice()];
  for (let i = 1; i < n;) {
    if (counters[i] < i) {
      const j = i & 1 ? counters[i] : 0;
      [order[i], order[j]] = [order[j], order[i]];
      all.push(order.slice());
      counters[i]++;
      i = 1;
    } else counters[i++] = 0;
  }
  return all;
}

export function matchedAccuracy(labels: readonly number[], truth: readonly number[]): number {
  const table = confusionTable(labels, truth);
  // best[mask] is the most points right when only the classes in the mask are handed out.
  const best = new Uint32Array(1 << table[0].length);
  for (const row of table) {
    for (let mask = best.length - 1; mask > 0; mask--) {
      row.forEach((count, c) => {
        if (mask & (1 << c)) best[mask] = Math.max(best[mask], best[mask ^ (1 << c)] + count);
      });
    }
  }
  return best[best.length - 1] / labels.length;
}

export function adjustedRandIndex(labels: readonly number[], truth: readonly number[]): number {
  const pairs = (n: number) => (BigInt(n) * BigInt(n - 1)) / 2n;
  const together = (x: readonly number[], y: readonly number[]) =>
    confusionTable(x, y)
      .flatMap((row) => [...row])
      .reduce((sum, n) => sum + pairs(n), 0n);
  const [a, b, s] = [together(labels, labels), together(truth, truth), together(labels, truth)];
  const all = pairs(labels.length);
  const denominator = (a + b) * all - 2n * a * b;
  return denominator === 0n ? 1 : Number(2n * (s * all - a * b)) / Number(denominator);
}

class PetalPipeline extends Pipeline<Flower> {
  protected override features(flower: Flower): Point {
    return [flower.petalLength, flower.petalWidth] satisfies Point;
  }
}

export function clusterIris(flowers: readonly Flower[], random: Random) {
  return new PetalPipeline(fitMinMax).run(flowers, random);
}

import { assert } from './numerics.ts';
import { type Random } from './types.ts';

export default class Sampler {
  constructor(private readonly random: Random) {}

  below(n: number): number {
    return (this.random() * n) | 0;
  }

  shuffledIndices(n: number): Uint32Array {
    const order = new Uint32Array(n).map((_, i) => i);
    for (let i = n - 1; i > 0; i--) {
      const j = this.below(i + 1);
      [order[i], order[j]] = [order[j], order[i]];
    }
    return order;
  }

  weighted(weights: ArrayLike<number>): number {
    let total = 0;
    const cumulative = Float64Array.from(weights, (weight) => (total += weight));
    assert(total > 0, 'no weight is above 0');
    const target = this.random() * total;
    let [low, high] = [0, weights.length - 1];
    while (low < high) {
      const middle = (low + high) >>> 1;
      if (cumulative[middle] > target) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

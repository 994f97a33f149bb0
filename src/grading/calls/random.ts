import { uniformFloat64 } from 'pure-rand/distribution/uniformFloat64';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import type { JumpableRandomGenerator } from 'pure-rand/types/JumpableRandomGenerator';

/** Neighbouring seeds start xoroshiro on neighbouring numbers, so its first draws are dropped. */
const WARM_UP_DRAWS = 12;

export function seededGenerator(seed: number): JumpableRandomGenerator {
  const generator = xoroshiro128plus(seed);
  for (let i = 0; i < WARM_UP_DRAWS; i++) generator.next();
  return generator;
}

/** Numbers uniform in [0, 1), the same ones for the same 32-bit seed. */
export function seededRandom(seed: number): () => number {
  const generator = seededGenerator(seed);
  return () => uniformFloat64(generator);
}

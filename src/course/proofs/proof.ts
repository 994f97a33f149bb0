import type { Course, Lesson } from '../course';

/** What holding one lesson to one proof showed. */
export interface ProofResult {
  /** How many gradings it took. */
  tried: number;
  /** Each distinct way in which the proof failed. */
  faults: string[];
  /** Figures worth printing beside the verdict. */
  remark?: string;
}

export interface Proof {
  /** How many seeds the whole proof takes. */
  seeds: number;
  run(course: Course, lesson: Lesson, seeds: readonly number[]): Promise<ProofResult>;
}

/** Collects faults, keeping one line for a fault that many seeds show. */
export function faultList(): { add(fault: string, seed: number): void; lines(): string[] } {
  const seeds = new Map<string, number[]>();
  return {
    add: (fault, seed) => void seeds.set(fault, [...(seeds.get(fault) ?? []), seed]),
    lines: () =>
      [...seeds].map(([fault, [first, ...more]]) => {
        return `${fault} (seed ${first}${more.length > 0 ? ` and ${more.length} more` : ''})`;
      }),
  };
}

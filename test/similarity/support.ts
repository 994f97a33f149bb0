import { codeWriter } from '../../src/kmeans/sample/student-code';

export const lessons = 'warmup scaling lloyd inertia seeding elbow silhouette iris'.split(' ');
const write = codeWriter({ lessons, seed: 1, flawless: true });
export const generated = (n) => Object.fromEntries(write(n));

/** A function like no other. */
export const ODD = `export function odd(rows: number[][], cap: number) {
  const seen = new Map<number, number[]>();
  outer: do {
    try {
      for (const [at, row] of rows.entries()) {
        if (row.some((x) => x % 7 === 3 && x << 2 > cap)) continue outer;
        seen.set(at ^ 5, row.toReversed().slice(1, -1));
        switch (row.length & 3) { case 1: cap -= Math.cbrt(at); break; default: cap /= 9; }
      }
    } finally { rows = rows.filter((row) => !seen.has(row.at(-2) ?? 11)); }
  } while (--cap > 13 || seen.size < 17);
  return [...seen.values()].flat().sort((a, b) => Math.sign(b) * a - Math.hypot(a, b, 19));
}`;

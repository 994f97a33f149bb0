import { expect, test } from 'vitest';
import { isBeyondLuck, manyCalls, repeats, sharesFit } from '../../graders/shared/chance';
import { seededRandom } from '../../src/grading';

/** The exact binomial chance of a count that `isBeyondLuck` refuses. */
function falseAlarm(times: number, chance: number) {
  let log = times * Math.log(1 - chance);
  let total = 0;
  for (let hits = 0; hits <= times; hits++) {
    if (isBeyondLuck(hits, times, chance)) total += Math.exp(log);
    log += Math.log(((times - hits) / (hits + 1)) * (chance / (1 - chance)));
  }
  return total;
}

test('a right share is refused less than 1.4 times in 10¹²', () => {
  for (const times of [5, 60, 600, 5000]) {
    for (const chance of [0.001, 0.1, 1 / 3, 0.5, 0.98]) {
      expect(falseAlarm(times, chance)).toBeLessThan(1.4e-12);
    }
  }
});

test('what is impossible or certain allows no exception', () => {
  expect([0, 1].map((hits) => isBeyondLuck(hits, 600, 0))).toEqual([false, true]);
  expect([600, 599].map((hits) => isBeyondLuck(hits, 600, 1))).toEqual([false, true]);
});

test('a fair coin passes, and a loaded one fails', () => {
  const draws = manyCalls(600, 1, ({ $seed }) => seededRandom($seed)());
  const heads = (below: number) => [
    { what: 'it was heads', chance: 0.5, happened: (draw: number) => draw < below },
  ];
  expect(sharesFit(draws, heads(0.5))).toBeUndefined();
  expect(sharesFit(draws, heads(0.8))?.message).toMatch(/of 600 calls.*about 300/);
});

test('a call that does not repeat is the one shown', () => {
  expect(repeats([1, 2, 1, 2])).toBeUndefined();
  expect(repeats([1, 2, 1, 3])).toMatchObject({ expected: 2, call: 3 });
});

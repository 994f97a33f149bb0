import { expect, test } from 'vitest';
import {
  isBeyondLuck,
  manyCalls,
  QUARTER_OR_THIRD,
  repeats,
  sharesFit,
} from '../../graders/shared/chance';
import { seededRandom, words } from '../../src';

/** The exact binomial chance of a count that is refused. */
function chanceOf(isRefused, times: number, chance: number) {
  let log = times * Math.log(1 - chance);
  let total = 0;
  for (let hits = 0; hits <= times; hits++) {
    if (isRefused(hits)) total += Math.exp(log);
    log += Math.log(((times - hits) / (hits + 1)) * (chance / (1 - chance)));
  }
  return total;
}

test('a right share is refused less than 1.4 times in 10¹²', () => {
  for (const times of [5, 60, 600, 5000]) {
    for (const chance of [0.001, 0.1, 1 / 3, 0.5, 0.98]) {
      const isRefused = (hits) => isBeyondLuck(hits, times, chance);
      expect(chanceOf(isRefused, times, chance)).toBeLessThan(1.4e-12);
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
    { what: 'heads', chance: 0.5, happened: (draw: number) => draw < below },
  ];
  expect(sharesFit(draws, heads(0.5))).toBeUndefined();
  expect(sharesFit(draws, heads(0.8))?.message).toMatch(
    /Of 600 calls.*gave heads, where about 300/,
  );
});

test('a rare event is told in counts, not as a tiny percentage', () => {
  const miss = { what: 'a miss', chance: 0.000025, happened: (hit: boolean) => !hit };
  expect(sharesFit([true, false, false, false, false], [miss])).toMatchObject({
    expected: words('a miss in hardly any of the 5 calls'),
    actual: words('a miss in 4 of them'),
    call: 1,
  });
});

test('a call that does not repeat is the one shown', () => {
  expect(repeats([1, 2, 1, 2])).toBeUndefined();
  expect(repeats([1, 2, 1, 3])).toMatchObject({ expected: 2, call: 3 });
});

test('a share of a quarter is told from a third, as a shuffle by `sort` needs', () => {
  const passes = (hits) => !isBeyondLuck(hits, QUARTER_OR_THIRD, 1 / 3);
  expect(chanceOf(passes, QUARTER_OR_THIRD, 1 / 4)).toBeLessThan(1e-4);
});

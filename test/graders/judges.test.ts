import * as fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { fairIndex } from '../../graders/shared/chance';
import { upTo } from '../../graders/shared/lists';
import { seededRandom } from '../../src';
import { builtIn } from '../../src/kmeans/course';

// A judge that throws leaves the work ungraded, so each must cope with any result of the declared
// shape. JUDGE_RUNS=2000 makes a thorough search, with the longest lists that the sandbox allows.
const RUNS = Number(process.env.JUDGE_RUNS ?? 20);

const NUMBERS = [
  0,
  1,
  2,
  3,
  -1,
  0.5,
  7,
  999,
  1e9,
  2 ** 32,
  1e200,
  -1e200,
  Number.MAX_VALUE,
  5e-324,
];

const LONG_LIST = upTo(50 * RUNS);

const oneOf = (items, random) => items[fairIndex(random, items.length)];

function anyValue(shape, random) {
  if (shape === 'number') return oneOf(NUMBERS, random);
  if (shape === 'boolean') return random() < 0.5;
  if (shape === 'string') return oneOf(['', 'pop', '__proto__'], random);
  if (Array.isArray(shape)) return upTo(fairIndex(random, 4)).map(() => anyValue(shape[0], random));
  return Object.fromEntries(Object.keys(shape).map((key) => [key, anyValue(shape[key], random)]));
}

/** `value` with one thing wrong, so that it gets past a judge's first questions. */
function spoilt(value, shape, random) {
  if (typeof shape === 'string' || random() < 0.05) return anyValue(shape, random);
  if (!Array.isArray(shape)) {
    const key = oneOf(Object.keys(shape), random);
    return { ...value, [key]: spoilt(value[key], shape[key], random) };
  }
  const [i, other] = [fairIndex(random, value.length), anyValue(shape[0], random)];
  if (value.length === 0) return [other];
  const deeper = () => value.with(i, spoilt(value[i], shape[0], random));
  const changes = [
    deeper,
    deeper,
    () => value.map((item) => spoilt(item, shape[0], random)),
    () => value.map((item) => (item === value[i] ? other : item)),
    () => value.map(() => value[i]),
    () => value.toReversed(),
    () => value.slice(0, i),
    () => value.toSpliced(i, 1),
    () => [...value, oneOf([other, value[i]], random)],
    () => [],
  ];
  return oneOf(changes, random)();
}

/** For each list in `value`: `value` with that list far too long. */
function lengthened(value, shape) {
  if (typeof shape === 'string') return [];
  if (!Array.isArray(shape)) {
    return Object.keys(shape).flatMap((key) =>
      lengthened(value[key], shape[key]).map((long) => ({ ...value, [key]: long })),
    );
  }
  if (shape[0] === 'number') return [LONG_LIST];
  if (value.length === 0) return [];
  const deeper = lengthened(value[0], shape[0]).map((long) => value.with(0, long));
  return [Array(LONG_LIST.length).fill(value[0]), ...deeper];
}

/** Tests of chance make hundreds of calls. The results of a few, over and over, will do here. */
function resultsOf(reference, calls) {
  const results = calls
    .slice(0, 4)
    .map(({ args }) =>
      reference(...args.map((arg) => (arg?.$seed >= 0 ? seededRandom(arg.$seed) : arg))),
    );
  return calls.map((_, i) => results[i % results.length]);
}

describe.each(builtIn.lessons)('$id', async ({ grader }) => {
  const checks = (await grader()).flatMap((task) =>
    task.checks.map((check) => ({ ...check, task })),
  );

  test.each(checks)('$id can judge any result', async ({ task, given, call, judge }) => {
    const random = seededRandom(1);
    for (const { arbitraries } of given) {
      const [input] = await fc.sample(oneOf(arbitraries, random), { seed: RUNS, numRuns: 1 });
      const made = call(input);
      const right = resultsOf(task.reference, [made].flat());
      const tryOn = (results) => {
        const traces = results.map(() => ({ draws: fairIndex(random, 3) }));
        const failure = judge(Array.isArray(made) ? results : results[0], input, traces);
        if (!failure) return;
        expect(failure.message).not.toMatch(/^$|undefined|NaN/);
        expect(results[failure.call ?? 0]).toBeDefined();
      };
      for (let run = 0; run < RUNS; run++) {
        const results = [...right];
        do {
          const i = fairIndex(random, results.length);
          const wrong = spoilt(results[i], task.returns, random);
          results.fill(wrong, ...oneOf([[i, i + 1], [0]], random));
        } while (random() < 0.3);
        tryOn(results);
      }
      for (const wrong of lengthened(right.at(-1), task.returns)) tryOn(right.with(-1, wrong));
    }
  });
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { withTicks } from '../../src/sandbox/ticks';
import { cpuClock } from '../../src/web/sandbox/clock';
import { TICK } from '../../src/web/sandbox/protocol';

/** The work, in ms of a fast machine, that an endless loop gets done before it is stopped. */
function workUntilStopped({ slowness = 1, roundMs = 0.01, pauseEvery = Infinity }) {
  let time = 0;
  // The yardstick reads the clock once a round, so this is what one of its rounds takes.
  const hasTime = cpuClock(
    400,
    () => (time += 0.04 * slowness),
    () => {},
  );
  let rounds = 0;
  while (hasTime()) time += roundMs * slowness + (++rounds % pauseEvery === 0 ? 3_600_000 : 0);
  expect(hasTime()).toBe(false);
  return rounds * roundMs;
}

test.each([
  ['on a fast machine', {}],
  ['on a machine that is 20 times as slow, or as busy', { slowness: 20, roundMs: 0.5 }],
  ['in a tab that is frozen for an hour', { pauseEvery: 25_000 }],
  ['when each round is heavy', { roundMs: 10 }],
  ['when each round waits for the garbage collector', { roundMs: 200 }],
])('a loop gets about its CPU time %s', (_, machine) => {
  expect(workUntilStopped(machine)).toBeGreaterThan(240);
  expect(workUntilStopped(machine)).toBeLessThan(900);
});

test('ticks change neither what loops and recursions do nor where their lines are', async () => {
  const { statement } = fc.letrec((tie) => ({
    statement: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom('n++;', ';', '{}', 'n += 2\n', 'n += "while (x) {".length;'),
      ...[
        (body) => `for (let i = 0; round(i < 2); i++) ${body}`,
        (body) => `for (const x of [1, 2].filter(round))${body}`,
        (body) => `for (const x in [1].filter(round))\n${body}`,
        (body) => `{ let i = 0; while (round(i++ < 2)) ${body} }`,
        (body) => `do ${body} while (!round(true));`,
        (body) => `if (n % 2) ${body} else n--;`,
        (body) =>
          `(() => { a: for (const x of [1].filter(round)) { (() => {${body}})(); continue a; } })();`,
        (body) => `{ function f(d) { round(true); ${body}; if (d) f(d - 1); } f(1); }`,
        (body) => `{ const f = (d) => (round(true), d ? f(0) : (() => {${body}})()); f(1); }`,
        (body) => `{ for (const x of [1].filter(round)) var g = () => ({ g })\n ${body} }`,
      ].map((wrap) => tie('statement').map(wrap)),
    ),
  }));
  function run(code: string) {
    const counts = { rounds: 0, ticks: 0 };
    const round = (goesOn) => (goesOn && counts.rounds++, goesOn);
    const program = new Function('round', TICK, `let n = 0; ${code}; return n`);
    return { n: program(round, () => counts.ticks++), ...counts };
  }
  await fc.assert(
    fc.property(statement, (code: string) => {
      const [plain, ticking] = [run(code), run(withTicks(code, `${TICK}()`))];
      expect({ ...ticking, ticks: 0 }).toEqual(plain);
      expect(ticking.ticks).toBeGreaterThanOrEqual(plain.rounds);
      expect(withTicks(code, `${TICK}()`).split('\n')).toHaveLength(code.split('\n').length);
    }),
    { seed: 1, numRuns: 300 },
  );
});

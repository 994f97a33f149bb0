import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { encodeCall, seeded } from '../../src/grading/calls/call';
import { encodeResult } from '../../src/grading/calls/encode';
import { perform } from '../../src/grading/calls/perform';
import { seededRandom } from '../../src/grading/calls/random';
import { isAlike } from '../../src/grading/values/compare';
import { shapeProblem } from '../../src/grading/values/shape';
import { EXACTLY, show } from '../../src/grading/values/show';

const settings = { seed: 1, numRuns: 300 };
const carried = (value, shape) => JSON.parse(encodeResult(value, shape, 1e6));
const finite = fc.double({ noNaN: true, noDefaultInfinity: true }).map((x) => x + 0);
const table = fc.array(fc.array(finite));

test('a result of the right shape crosses unchanged', async () => {
  const shape = { rows: [['number']], names: ['string'], done: 'boolean' };
  const result = fc.record({
    rows: table,
    names: fc.array(fc.string({ unit: 'binary' })),
    done: fc.boolean(),
  });
  await fc.assert(
    fc.property(result, (value) => {
      expect(carried(value, shape)).toEqual(value);
    }),
    settings,
  );
});

test('crossing never makes a wrong shape right, nor a right one wrong', async () => {
  const shape = fc.constantFrom('number', 'string', ['number'], [['number']], { a: 'number' });
  const anything = fc.anything({
    withSparseArray: true,
    withMap: true,
    withBigInt: true,
    key: fc.constantFrom('a', 'b'),
  });
  const fits = (value, wanted) => shapeProblem(value, wanted) === undefined;
  await fc.assert(
    fc.property(
      anything,
      shape,
      (value, wanted) => fits(carried(value, wanted), wanted) === fits(value, wanted),
    ),
    settings,
  );
});

test('class instances, getters, typed arrays and extra fields are accepted', () => {
  class Run {
    self = this;
    labels = Int32Array.of(1, 0);
    get inertia() {
      return -0;
    }
  }
  expect(carried(new Run(), { labels: ['number'], inertia: 'number' })).toEqual({
    labels: [1, 0],
    inertia: 0,
  });
});

test('what JSON would lose is still shown', () => {
  const holey = Object.assign([NaN, -Infinity, undefined, '1'], { length: 5 });
  expect(show(carried(holey, ['number']))).toBe('[NaN, -Infinity, undefined, "1", <empty>]');
});

test('a shown argument can be pasted', async () => {
  await fc.assert(
    fc.property(table, (rows) => {
      expect(JSON.parse(show(rows, EXACTLY))).toEqual(rows);
    }),
    settings,
  );
});

test('likeness forgives rounding, and nothing else', () => {
  expect(isAlike([[0.1 + 0.2, -0]], [[0.3, 1e-17]])).toBe(true);
  for (const other of [[1.00001], [NaN], [Infinity], [1, 1], [], ['1'], { 0: 1 }]) {
    expect(isAlike([1], other)).toBe(false);
  }
});

test('the first draws of neighbouring seeds are even and unrelated', () => {
  const cells = Array(16).fill(0);
  for (let seed = 0; seed < 16_000; seed++) {
    const random = seededRandom(seed);
    cells[4 * Math.floor(4 * random()) + Math.floor(4 * random())]++;
  }
  for (const n of cells) expect(Math.abs(n - 1000)).toBeLessThan(150);
});

test('a call that is sent as a repeat is made as if it were sent whole', async () => {
  const rows = [[1], [1, 2]];
  const anyArg = fc.oneof(fc.constantFrom(...rows, 3), fc.nat(2).map(seeded));
  const anyCalls = fc.array(fc.array(anyArg, { maxLength: 3 }), { maxLength: 6 });
  const spoil = (...args) => args.map((arg) => (arg.call ? arg() : (arg.push?.(0) ?? arg)));
  const make = (calls) => perform(spoil, { returns: ['number'], calls });
  await fc.assert(
    fc.property(anyCalls, (lists) => {
      const calls = lists.map((args) => ({ fn: 'f', args }));
      const encoded = calls.map((call, i) => encodeCall(call, calls[i - 1]));
      expect(make(encoded)).toBe(make(lists.map((args) => JSON.stringify(args))));
    }),
    { seed: 1, numRuns: 2000 },
  );
  expect(encodeCall({ args: [rows, seeded(2)] }, { args: [rows, seeded(1)] })).toBe(2);
});

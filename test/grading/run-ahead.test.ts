import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../src/grading/attempt';
import { examples, slow } from '../../src/grading/check';
import { gradeFiles, solutions, withPrelude } from '../support';

test('each check ends at its first bad input, wherever a shared batch is cut short', async () => {
  const anyInput = fc.constantFrom('right', 'right', 'right', 'wrong', 'throws', 'hangs');
  const anySource = fc.record({
    inputs: fc.array(anyInput, { minLength: 1, maxLength: 3 }),
    isSlow: fc.boolean(),
  });
  const anyChecks = fc.array(fc.array(anySource, { minLength: 1, maxLength: 4 }), {
    minLength: 1,
    maxLength: 4,
  });
  const OUTCOMES = {
    right: { kind: 'returned', value: true },
    wrong: { kind: 'returned', value: false },
    throws: { kind: 'threw', name: 'Error', message: '' },
    hangs: { kind: 'timeout' },
  };
  const STATUSES = { wrong: 'failed', throws: 'error', hangs: 'timeout' };

  async function statuses(sourcesByCheck, room) {
    const checks = sourcesByCheck.map((sources, i) => ({
      id: `${i}`,
      given: sources.map(({ inputs, isSlow }) => slow(isSlow ? 1 : 0, examples(...inputs))),
      // All inputs are of one size, so that they keep their order.
      call: (input) => ({ fn: 'f', args: [input.padEnd(6)] }),
      judge: (isRight) => (isRight ? undefined : { message: '' }),
    }));
    async function run({ calls }) {
      const outcomes = calls.map(
        (call, i) => OUTCOMES[i < room ? JSON.parse(call)[0].trim() : 'hangs'],
      );
      const end = outcomes.findIndex(({ kind }) => kind !== 'returned');
      return end < 0 ? outcomes : outcomes.slice(0, end + 1);
    }
    const findings = await attempt({ returns: 'boolean', checks, rules: [] }, { run }, 1);
    return findings.map((finding) => finding?.status);
  }

  await fc.assert(
    // There is always time for one source, but not for every batch of several.
    fc.asyncProperty(anyChecks, fc.integer({ min: 3, max: 12 }), async (checks, room) => {
      const bad = checks.map((sources) =>
        sources.flatMap(({ inputs }) => inputs).find((input) => input !== 'right'),
      );
      const expected = bad.map((input, i) =>
        bad.slice(0, i).includes('hangs') ? 'timeout' : STATUSES[input],
      );
      expect(await statuses(checks, room)).toEqual(expected);
    }),
    { seed: 1, numRuns: 2000 },
  );
});

test('a call late in a shared batch keeps what it printed', async () => {
  const spoil = "console.log('here'); if (maxIterations < 300) return;";
  const files = { ...solutions, 'lloyd.ts': withPrelude('lloyd', 'lloyd', spoil) };
  const { checks } = await gradeFiles(files, 'lloyd');
  const failed = checks.filter((check) => check.counterexample);
  expect(failed.map(({ logs }) => logs)).toEqual([['here'], ['here']]);
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { bestAttempt } from '../../src/grading/stand-ins';
import { gradeFiles, solutions } from '../support';

test('whatever fails on either side, the order of the attempts changes no verdict', async () => {
  const anyCheck = fc.record({
    points: fc.integer({ min: 1, max: 3 }),
    own: fc.boolean(),
    assisted: fc.boolean(),
  });
  const property = fc.asyncProperty(
    fc.array(anyCheck, { minLength: 1, maxLength: 4 }),
    async (checks) => {
      async function tryWith(standIns) {
        const side = standIns.length > 0 ? 'assisted' : 'own';
        const failure = { status: 'failed', message: side };
        return { standIns, findings: checks.map((check) => (check[side] ? undefined : failure)) };
      }
      const findingsIf = async (wasHelped) => {
        const setting = { lesson: 'b', earlier: ['a'], wasHelped };
        return (await bestAttempt({ name: 'f', checks, rules: [] }, setting, tryWith)).findings;
      };
      expect(await findingsIf(true)).toEqual(await findingsIf(false));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 1000 });
});

test('code that makes up for an earlier mistake keeps its points', async () => {
  const lloyd = solutions['lloyd.ts'].replace('return total;', 'return Math.sqrt(total);');
  const inertia = solutions['inertia.ts'].replace('[labels[i]]);', '[labels[i]]) ** 2;');
  expect(inertia).toContain('** 2');
  const report = await gradeFiles(
    { ...solutions, 'lloyd.ts': lloyd, 'inertia.ts': inertia },
    'inertia',
  );
  expect(report.score).toBe(report.maxScore);
});

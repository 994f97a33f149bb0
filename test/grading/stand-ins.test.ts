import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { attempt } from '../../src/grading/attempt';
import { bestAttempt } from '../../src/grading/stand-ins';
import { argumentsUnchanged, examples, slow } from '../../src/index';
import { gradeFiles, solutions } from '../support';

test('the score is that of the better whole attempt, whatever fails on either side', async () => {
  const outcome = fc.constantFrom('passes', 'passes', 'fails early', 'fails late', 'hangs late');
  const anyCheck = fc.record({
    points: fc.integer({ min: 1, max: 3 }),
    extraCpuMs: fc.nat(1),
    own: outcome,
    assisted: outcome,
  });
  const changes = fc.constantFrom('never', 'never', 'early', 'late');
  const anyTask = fc.tuple(
    fc.array(anyCheck, { minLength: 1, maxLength: 4 }),
    fc.record({ own: changes, assisted: changes }),
    fc.boolean(),
  );
  const property = fc.asyncProperty(anyTask, async ([plans, changing, wasHelped]) => {
    const checks = plans.map(({ points, extraCpuMs }, i) => ({
      id: `${i}`,
      points,
      given: [slow(extraCpuMs, examples('early')), examples('late')],
      call: (when) => ({ fn: 'f', args: [i, when] }),
      judge: (isRight) => (isRight ? undefined : { message: 'wrong' }),
    }));
    const task = {
      name: 'f',
      parameters: [],
      returns: 'boolean',
      checks,
      rules: [argumentsUnchanged],
    };
    async function tryWith(standIns, extent?) {
      const side = standIns.length > 0 ? 'assisted' : 'own';
      async function run({ calls }) {
        const [i, when] = JSON.parse(calls[0]);
        if (plans[i][side] === `hangs ${when}`) return [{ kind: 'timeout' }];
        const changed = changing[side] === when ? { index: 0, after: '' } : undefined;
        return [{ kind: 'returned', value: plans[i][side] !== `fails ${when}`, changed }];
      }
      return { standIns, findings: await attempt(task, { run }, 1, extent) };
    }
    const scoreOf = ({ findings }) =>
      findings.reduce((sum, finding, i) => sum + (finding ? 0 : (checks[i]?.points ?? 1)), 0);
    const best = await bestAttempt(
      task,
      { lesson: 'b', earlier: ['a'], wasHelped, seed: 1 },
      tryWith,
    );
    expect(scoreOf(best)).toBe(Math.max(scoreOf(await tryWith([])), scoreOf(await tryWith(['a']))));
  });
  await fc.assert(property, { seed: 1, numRuns: 3000 });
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

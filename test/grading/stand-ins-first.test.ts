import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { course } from '../../lessons';
import { grade } from '../../src/grading/grade';
import { bestAttempt } from '../../src/grading/stand-ins';
import { recorded, solutions, submit, withPrelude } from '../support';

const ROOTED = solutions['lloyd.ts'].replace('return total;', 'return Math.sqrt(total);');

test('whatever fails on either side, the order of the attempts changes no verdict', async () => {
  const outcome = fc.constantFrom('passes', 'passes', 'fails at once', 'fails late', 'stalls');
  const anyCheck = fc.record({
    points: fc.integer({ min: 1, max: 3 }),
    extraCpuMs: fc.nat(2),
    own: outcome,
    assisted: outcome,
  });
  const anyRule = fc.record({ own: fc.boolean(), assisted: fc.boolean() });

  async function tryTask({ checks, rules }, standIns) {
    const side = standIns.length > 0 ? 'assisted' : 'own';
    const failure = { status: 'failed', message: side };
    let stalled = false;
    const findings = checks.map(({ [side]: what, given }) => {
      stalled ||= what === 'stalls';
      const fails = what === 'fails at once' || (what === 'fails late' && given.length > 1);
      return stalled || fails ? failure : undefined;
    });
    const broken = rules.map((rule) =>
      rule[side] || findings.every(Boolean) ? failure : undefined,
    );
    return { standIns, findings: [...findings, ...broken], stalled };
  }

  const anyTask = fc.record({
    name: fc.constant('f'),
    checks: fc.array(
      anyCheck.map((check) => ({ ...check, given: [{ extraCpuMs: check.extraCpuMs }, {}] })),
      { minLength: 1, maxLength: 4 },
    ),
    rules: fc.array(anyRule, { maxLength: 2 }),
  });
  const findingsOf = async (task, earlierAre) => {
    const background = { id: 'b', earlier: ['a'], hung: new Set(), earlierAre };
    return (await bestAttempt(task, background, tryTask)).findings;
  };
  await fc.assert(
    fc.asyncProperty(anyTask, async (task) => {
      expect(await findingsOf(task, 'wrong')).toEqual(await findingsOf(task, undefined));
    }),
    { seed: 1, numRuns: 3000 },
  );
});

test('code that makes up for an earlier mistake keeps its points', async () => {
  const inertia = solutions['inertia.ts'].replace('[labels[i]]);', '[labels[i]]) ** 2;');
  const files = { ...solutions, 'lloyd.ts': ROOTED, 'inertia.ts': inertia };
  const options = { lessons: ['lloyd', 'inertia'], standInsFirst: true };
  const [, report] = (await grade(submit(files), course, options)).lessons;
  expect(inertia).toContain('** 2');
  expect(report.score).toBe(report.maxScore);
});

test('the long checks are not run on top of a helper that fails the short ones', async () => {
  const { submission, batches } = recorded({
    ...solutions,
    'lloyd.ts': withPrelude('lloyd', 'lloyd', 'maxIterations = 0;'),
    'seeding.ts': withPrelude('seeding', 'kMeans', 'restarts = 1;'),
  });
  const options = { lessons: ['lloyd', 'seeding'], standInsFirst: true };
  await grade(submission, course, options);
  const own = batches.filter(({ fn, standIns }) => fn === 'kMeans' && standIns.length === 0);
  expect(Math.max(...own.map(({ calls }) => calls.length))).toBe(20);
});

test('a student whose earlier lessons are right hears nothing of stand-ins', async () => {
  const options = { lessons: ['warmup', 'lloyd', 'inertia'], standInsFirst: true };
  const { lessons } = await grade(submit(solutions), course, options);
  expect(lessons.flatMap(({ standIns }) => standIns)).toEqual([]);
});

test('a lesson that needs the student’s own helpers is not said to stand on the reference', async () => {
  const lloyd = solutions['lloyd.ts'].replace('return { centroids,', 'return { own: 1, centroids,');
  const needy = withPrelude('seeding', 'kMeans', 'if (!lloyd([[0]], [[0]]).own) return;');
  async function stoodIn(seeding) {
    const told = {};
    const submission = submit({ ...solutions, 'lloyd.ts': lloyd, 'seeding.ts': seeding });
    const { score, maxScore } = await grade(submission, course, {
      lessons: ['warmup', 'lloyd', 'inertia', 'seeding'],
      standInsFirst: true,
      onStoodIn: (id, standIns) => (told[id] = standIns),
    });
    expect(score).toBe(maxScore);
    return told.seeding;
  }
  expect(await stoodIn(solutions['seeding.ts'])).toContain('lloyd');
  expect(await stoodIn(needy)).toBeUndefined();
});

import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { course } from '../../lessons';
import { kMeans } from '../../solutions/seeding';
import { rehearse } from '../../src/classroom/run/rehearsal';
import { grade } from '../../src/grading/grade';
import { seededRandom } from '../../src/grading/random';
import { withAnswers } from '../../src/sandbox/inside/recall';
import { withSandbox } from '../../src/sandbox/node/process-sandbox';
import { nodeSubmission } from '../../src/sandbox/node/submission';
import { solutions, stubs } from '../support';

test('a stand-in gives the same results, and leaves the generator the same, with any answers', async () => {
  const anyCall = fc.record({ far: fc.constantFrom(9, 20), k: fc.integer({ min: 1, max: 3 }) });
  const anyScript = fc.record({ seed: fc.nat(1), calls: fc.array(anyCall, { maxLength: 3 }) });
  function play(exports, { seed, calls }) {
    const random = seededRandom(seed);
    const results = calls.map(({ far, k }) => exports.kMeans([[0], [1], [5], [far]], k, random, 2));
    return [results, random()];
  }
  await fc.assert(
    fc.property(fc.array(anyScript), anyScript, (rehearsed, script) => {
      const answers = {};
      for (const each of rehearsed) play(withAnswers({ kMeans }, answers, true), each);
      const taught = JSON.stringify(answers);
      expect(play(withAnswers({ kMeans }, answers), script)).toEqual(play({ kMeans }, script));
      expect(JSON.stringify(answers)).toBe(taught);
    }),
    { seed: 1, numRuns: 300 },
  );
});

test('rehearsed answers reach the stand-ins, and never the student’s own code', async () => {
  const answers = await rehearse(['elbow'], 5);
  const scoreOf = (seeding) =>
    withSandbox(async (sandbox) => {
      const files = new Map(Object.entries({ ...solutions, 'seeding.ts': seeding }));
      const submission = nodeSubmission(files, sandbox, answers);
      const { score, maxScore } = await grade(submission, course, { lessons: ['elbow'], seed: 5 });
      return score / maxScore;
    });
  expect(await scoreOf(stubs['seeding.ts'])).toBe(1);
  answers.get('elbow').code +=
    'for (const a of Object.values(module.exports.kMeans)) a.json = "{}";';
  expect(await scoreOf(stubs['seeding.ts'])).toBeLessThan(1);
  expect(await scoreOf(solutions['seeding.ts'])).toBe(1);
});

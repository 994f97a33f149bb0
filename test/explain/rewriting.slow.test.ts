// The search rewrites students' code twice over. Here it must hold for every style that we have.
import { readdirSync } from 'node:fs';
import { expect, test } from 'vitest';
import { lessonCode } from '../../src/explain/code/lesson-code';
import { editsOf } from '../../src/explain/edits';
import { recorderOf } from '../../src/explain/monitor/recorded';
import { trialsOf } from '../../src/explain/place/trials';
import { samplesOfCheck } from '../../src/grading/samples';
import { builtIn } from '../../src/kmeans/course';
import { readFolder } from '../../src/sandbox/node/read-folder';
import { workOf } from './work';

const folders = ['styles', 'slow'].flatMap((kind) =>
  readdirSync(`test/submissions/${kind}`).map((style) => `test/submissions/${kind}/${style}`),
);
const KINDS = ['number', 'number[]', 'boolean', 'number[][]', '{a,b}', undefined];

test.for(folders)(
  '%s is as right as before when it is rewritten',
  { timeout: 300_000 },
  async (folder) => {
    const own = readFolder(folder);
    const work = workOf(Object.fromEntries(own));
    for (const { id, grader } of builtIn.lessons.filter((each) => own.has(`${each.id}.ts`))) {
      const codes = lessonCode(work, id);
      const task = (await grader()).findLast((each) => !each.steppingStone) ?? (await grader())[0];
      const [source] = task.checks[0].given;
      const [sample] = samplesOfCheck(task.checks[0], source, 1);

      const recorder = await recorderOf(work, id, codes);
      const { outcome } = await recorder.record({
        fn: task.name,
        returns: task.returns,
        encoded: sample.encoded[0],
      });
      expect(outcome.kind === 'returned' || /too many steps/.test(outcome.message), id).toBe(true);

      // Made-up kinds bring every rule into play. One edit that does not parse would spoil the load.
      const knowledge = {
        kindOf: ({ end }) => KINDS[end % KINDS.length],
        arityOf: () => 1,
        numbers: [3],
        fields: ['a'],
      };
      const edits = codes
        .flatMap((code) => editsOf(code, code.nodes, knowledge))
        .filter(({ rarity }, i) => rarity < 2.1 || i % 7 === 0);
      const trials = await trialsOf(work, { lesson: id, task, budget: { left: Infinity } }, edits);
      expect(trials, id).toBeDefined();
      const verdicts = await trials.passes([[]], { index: 0, source, sample, steps: 1e7 });
      expect([...verdicts.values()], id).toEqual([true]);
    }
  },
);

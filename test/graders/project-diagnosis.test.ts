import { expect, test } from 'vitest';
import { behaviourOf } from '../../src/explain/behaviour';
import { diagnose } from '../../src/explain/diagnose';
import { directSession } from '../../src/grading/calls/direct';
import { builtIn } from '../../src/kmeans/course';

const SHIFTS = Number(process.env.KMEANS_KIT_DRAW_SHIFTS ?? 1);

const PROJECTS = {
  iris: 'clusterIris',
  customers: 'segmentCustomers',
  cancer: 'predictHeldOut',
  songs: 'compareScalings',
};

// A student draws in their own order, so their clusters are numbered differently from ours.
test.each(Object.entries(PROJECTS))(
  '%s: a mistake keeps its name under other draws',
  async (id, name) => {
    const grader = await builtIn.lessons.find((lesson) => lesson.id === id)!.grader();
    const task = grader.find((each) => each.name === name)!;
    const misnamed = [];
    for (const mistake of task.mistakes) {
      for (const [i, fn] of mistake.implementations.entries()) {
        for (let shift = 1; shift <= SHIFTS; shift++) {
          const shifted = (...args) => {
            for (let skipped = 0; skipped < 1009 * shift; skipped++) args.at(-1)();
            return fn(...(args as never[]));
          };
          const named = await diagnose(
            task,
            behaviourOf(task, directSession({ [task.name]: shifted })),
          );
          // A single run can also go wrong on an earlier probe, and then gets no name.
          if (!named && mistake.id === 'project-few-restarts') continue;
          if (named?.id !== mistake.id) misnamed.push(`${mistake.id} #${i} as ${named?.id}`);
        }
      }
    }
    expect(misnamed).toEqual([]);
  },
);

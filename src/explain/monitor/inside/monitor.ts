// Runs in the sandbox, around a student's rewritten files. It counts their steps, holds the switches
// that turn edits on, and loads the files afresh for each run.
import type { AnyFunction } from '../../../grading/calls/call';
import { runModule, type Exports, type ModuleFunction } from '../../../sandbox/inside/modules';
import type { Links } from '../../../sandbox/sandbox';
import { OUT_OF_STEPS, type Plan } from '../protocol';
import { recorder } from './recorder';

/** A result may hold 100,000 characters. */
const PAGE = 90_000;
const STEPS_TO_LOAD = 1_000_000;

export const monitor = {
  ...recorder.hooks,
  stepsLeft: 0,
  switches: [] as number[],
  stop(): never {
    throw OUT_OF_STEPS;
  },
};

/** The functions that the kit calls in place of the lesson's. */
export function start(
  functions: Record<string, ModuleFunction>,
  entry: string,
  links: Links,
  switchCount: number,
): Record<string, AnyFunction> {
  let exports: Exports;
  let loaded: number | undefined;
  let stopped: number | undefined;
  let steps = 0;
  let recording = '';
  monitor.switches = Array.from({ length: switchCount }, () => 0);

  function load({ run, switches = [] }: Plan): void {
    monitor.switches.fill(0);
    for (const [index, position] of switches) monitor.switches[index] = position;
    monitor.stepsLeft = STEPS_TO_LOAD;
    recorder.restart();
    exports = runModule(entry, functions, links);
    loaded = run;
  }

  return {
    call(...args: unknown[]) {
      const plan = args.pop() as Plan;
      const isNew = plan.run === undefined || plan.run !== loaded;
      // A test of chance makes hundreds of calls, and one that never ends is enough.
      if (plan.run !== undefined && plan.run === stopped) throw OUT_OF_STEPS;
      try {
        if (isNew) load(plan);
        monitor.stepsLeft = plan.steps;
        recorder.beforeCall(plan, args);
        return (exports[plan.fn] as (...args: unknown[]) => unknown)(...args);
      } catch (error) {
        if (monitor.stepsLeft < 0) stopped = plan.run;
        // Its stack would name lines of the rewritten code, and a RangeError would end the batch.
        throw String(error);
      } finally {
        steps += Math.max(0, plan.steps - monitor.stepsLeft);
      }
    },
    /** The steps that were taken since it was last asked. */
    steps() {
      const taken = steps;
      steps = 0;
      return taken;
    },
    recording(page: number) {
      if (page === 0)
        recording = JSON.stringify({ ...recorder.finish(), ranOut: monitor.stepsLeft < 0 });
      return recording.slice(page * PAGE, (page + 1) * PAGE);
    },
  };
}

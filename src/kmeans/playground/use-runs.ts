import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Point } from '../../../solutions/types';
import { crashedLastTime, inGrader } from '../../web/grader/client';
import { files } from '../../web/storage/saved';
import type { PlaygroundJobs } from './jobs';
import type { Run } from './run';

const SETTLE_MS = 120;

/** `value`, once it has stopped changing. */
export function useSettled<T>(value: T, ms: number = SETTLE_MS): T {
  const [settled, setSettled] = useState(value);
  useEffect(() => {
    const timer = setTimeout(() => setSettled(value), ms);
    return () => clearTimeout(timer);
  }, [value]);
  return settled;
}

/** The run of the student's own lloyd.ts. Undefined while it is under way, or not wanted. */
export function useStudentRun(
  points: readonly Point[],
  initial: readonly Point[],
  isWanted: boolean,
): Run | undefined {
  const mayRun = isWanted && initial.length > 0 && !crashedLastTime.value;
  const job = useMemo(
    () => ({ code: files.value, points, initial }),
    [files.value, points, initial],
  );
  const settled = useSettled(job);
  const [done, setDone] = useState<{ job: typeof job; run: Run }>();

  useEffect(() => {
    if (!mayRun) return;
    void inGrader<Run | undefined, PlaygroundJobs>((jobs) =>
      jobs.runLloyd(settled.code, settled.points, settled.initial),
    )
      .catch(({ message }: Error) => ({ steps: [{ centroids: settled.initial }], remark: message }))
      .then((run) => run && setDone({ job: settled, run }));
  }, [settled, mayRun]);

  return mayRun && done?.job === job ? done.run : undefined;
}

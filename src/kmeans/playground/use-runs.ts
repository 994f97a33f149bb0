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

/** A `failure` says why the code could not be run at all. */
interface Attempt {
  run?: Run;
  failure?: string;
}

/** The run of the student's own lloyd.ts. Empty while it is under way, or not wanted. */
export function useStudentRun(
  points: readonly Point[],
  initial: readonly Point[],
  isWanted: boolean,
): Attempt {
  const mayRun = isWanted && initial.length > 0 && !crashedLastTime.value;
  const job = useMemo(
    () => ({ code: files.value, points, initial }),
    [files.value, points, initial],
  );
  const settled = useSettled(job);
  const [done, setDone] = useState<{ job: typeof job } & Attempt>();

  useEffect(() => {
    if (!mayRun) return;
    void inGrader<Run | undefined, PlaygroundJobs>((jobs) =>
      jobs.runLloyd(settled.code, settled.points, settled.initial),
    )
      .then((run) => run && setDone({ job: settled, run }))
      .catch(({ message }: Error) => setDone({ job: settled, failure: message }));
  }, [settled, mayRun]);

  return mayRun && done?.job === job ? done : {};
}

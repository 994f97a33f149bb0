import { proxy } from 'comlink';
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Drawing } from '../../figures/drawing';
import type { LessonReport } from '../../grading/report';
import type { StudentFiles } from '../../sandbox/sandbox';
import { crashedLastTime, inGrader } from '../grader/client';
import type { SiteLesson } from '../site';
import { files } from '../storage/saved';
import { record } from '../storage/standing';

/** So long after the last key, typing counts as paused. */
const PAUSE_MS = 300;

export interface Checked {
  report?: LessonReport;
  drawings: readonly Drawing[];
  /** Why the grader itself gave no verdict. */
  failure?: string;
  /** Whether this is about the files as they are now. */
  isFresh: boolean;
}

/** Grades the lesson now, and again whenever typing pauses. */
export function useCheck(lesson: SiteLesson): Checked {
  const [state, setState] = useState<Omit<Checked, 'isFresh'> & { of?: StudentFiles }>({
    drawings: [],
  });
  const current = files.value;
  const isHeld = crashedLastTime.value;
  const atFirst = useRef(current);

  useEffect(() => {
    if (isHeld) return;
    let isWanted = true;

    function onReport(graded: LessonReport): void {
      // Even if the student has left the page, their points count.
      if (files.peek() !== current) return;
      const report = record(lesson, graded);
      // The old figures stay until the new ones are drawn, so that the page does not jump.
      setState(({ drawings }) => ({
        report,
        of: current,
        drawings: drawings.filter(({ check }) => !check),
      }));
    }

    async function check(): Promise<void> {
      performance.mark('check');
      try {
        const drawings = await inGrader((jobs) => jobs.check(current, lesson.id, proxy(onReport)));
        if (isWanted && drawings) setState((old) => ({ ...old, drawings }));
      } catch (error) {
        if (isWanted) setState({ drawings: [], of: current, failure: (error as Error).message });
      }
    }

    const timer = setTimeout(check, current === atFirst.current ? 0 : PAUSE_MS);
    return () => {
      isWanted = false;
      if (files.peek() !== current) clearTimeout(timer);
    };
  }, [current, isHeld]);

  return { ...state, isFresh: state.of === current };
}

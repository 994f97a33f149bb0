import { proxy } from 'comlink';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Drawing } from '../../figures/drawing';
import type { LessonReport } from '../../grading/report';
import type { StudentFiles } from '../../sandbox/sandbox';
import type { SiteLesson } from '../content';
import { crashedLastTime, inGrader } from '../grader/client';
import { files } from '../storage/saved';
import { record } from '../storage/standing';
import { HEAD_START_MS, PAUSE_MS } from './pause';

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

  useLayoutEffect(() => {
    if (isHeld) return;
    let isWanted = true;
    const wait = current === atFirst.current ? 0 : PAUSE_MS;
    const paused = new Promise((resolve) => setTimeout(resolve, wait));

    async function onReport(graded: LessonReport): Promise<boolean> {
      await paused;
      // Even if the student has left the page, their points count.
      if (files.peek() !== current) return false;
      const report = record(lesson, graded);
      // The old figures stay until the new ones are drawn, so that the page does not jump.
      setState(({ drawings }) => ({
        report,
        of: current,
        drawings: drawings.filter(({ check }) => !check),
      }));
      return isWanted;
    }

    async function check(): Promise<void> {
      try {
        const drawings = await inGrader((jobs) => jobs.check(current, lesson.id, proxy(onReport)));
        if (isWanted && drawings) setState((old) => ({ ...old, drawings }));
      } catch (error) {
        await paused;
        if (isWanted) setState({ drawings: [], of: current, failure: (error as Error).message });
      }
    }

    const timer = setTimeout(check, wait - HEAD_START_MS);
    return () => {
      isWanted = false;
      if (files.peek() !== current) clearTimeout(timer);
    };
  }, [current, isHeld]);

  return { ...state, isFresh: state.of === current };
}

import { proxy } from 'comlink';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Drawing } from '../../figures/drawing';
import type { LessonReport } from '../../grading/report';
import type { StudentFiles } from '../../sandbox/sandbox';
import type { SiteLesson } from '../content';
import { crashedLastTime, inGrader } from '../grader/client';
import type { News } from '../grader/jobs';
import { files } from '../storage/saved';
import { asAssigned, record, recordFailure } from '../storage/standing';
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

    let isGraded = false;

    async function tell(news: News): Promise<boolean> {
      await paused;
      if (files.peek() !== current) return false;
      if ('graded' in news) {
        isGraded = true;
        // Even if the student has left the page, their points count.
        record(lesson, current, news.graded);
        const report = asAssigned(lesson, news.graded.report);
        // The old figures stay until the new ones are drawn, so that the page does not jump.
        setState(({ drawings }) => ({
          report,
          of: current,
          drawings: drawings.filter(({ check }) => !check),
        }));
      } else {
        const more = 'placed' in news ? { report: asAssigned(lesson, news.placed) } : news;
        setState((old) => ({ ...old, ...more }));
      }
      return isWanted;
    }

    async function check(): Promise<void> {
      try {
        await inGrader((jobs) => jobs.check(current, lesson.id, proxy(tell)));
      } catch (error) {
        await paused;
        // A verdict stands, though its figures or places could not be had.
        if (!isWanted || isGraded) return;
        recordFailure(lesson, current);
        setState({ drawings: [], of: current, failure: (error as Error).message });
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

import type { Lesson } from '../../course/course';
import { focusOf } from '../../report/standing';
import { BLANK, spaced, type Row } from '../../report/text/row';
import { traceRows, whereRows } from '../../report/text/where';
import { linesOf } from '../../terminal/print';
import { courseRows, shownLessons } from '../show/course-rows';
import { answerRows, choiceOf, questionRows, questionsFor } from '../show/questions';
import type { Page } from './page';
import type { Workbench } from './workbench';

const BACK = 'q back';

export async function readingPage(lesson: Lesson): Promise<Page> {
  const { lessonLines } = await import('../text/terminal');
  const byWidth: Record<number, string[]> = {};
  return {
    keys: [BACK, '↑↓ scroll', 'Space next page', 'b open in the browser, with pictures'],
    top: 0,
    // The lesson's title is on the screen already.
    lines: (width) => (byWidth[width] ??= lessonLines(lesson, width).slice(1)),
  };
}

export function tracePage(bench: Workbench): Page {
  return {
    keys: [BACK, '↑↓ scroll'],
    top: 0,
    lines(width) {
      const { trace, placed } = bench.verdict ?? {};
      const focus = placed && focusOf(placed);
      const rows = spaced(
        traceRows(trace ?? undefined, width),
        focus ? whereRows(focus, bench.files) : [],
      );
      return linesOf([BLANK, ...rows], width);
    },
  };
}

export function listPage(bench: Workbench, onChoice: (lesson: Lesson) => void): Page {
  const { course } = bench;
  const assigned = [...shownLessons(course, bench.standings).keys()];
  let at = Math.max(0, assigned.indexOf(bench.lesson));
  return {
    keys: [BACK, '↑↓ choose', 'Enter go to that lesson'],
    top: 0,
    lines: (width) => linesOf([BLANK, ...courseRows(course, bench.standings, assigned[at])], width),
    follow: (room) => at + 2 - room,
    press(key) {
      if (key === 'up') at = Math.max(0, at - 1);
      else if (key === 'down') at = Math.min(assigned.length - 1, at + 1);
      else if (key === 'return') onChoice(assigned[at]);
      else return false;
      return true;
    },
  };
}

export function quizPage({ folder, lesson, standing }: Workbench, onEnd: () => void): Page {
  const [first, ...waiting] = questionsFor(lesson, standing.finished);
  let question = first;
  let answer: Row[] = [];
  let isJustAnswered = false;
  return {
    get keys() {
      return [BACK, answer.length > 0 ? 'Enter go on' : `1-${question.options.length} answer`];
    },
    top: 0,
    lines: (width) => linesOf([BLANK, ...spaced(questionRows(question), answer)], width),
    follow: () => (isJustAnswered ? Infinity : undefined),
    press(key) {
      const choice = answer.length === 0 ? choiceOf(question, key) : undefined;
      isJustAnswered = choice !== undefined;
      if (choice !== undefined) answer = answerRows(folder, question, choice);
      else if (key !== 'return') return false;
      else if (answer.length > 0 && waiting.length === 0) onEnd();
      else if (answer.length > 0) [question, answer, this.top] = [waiting.shift()!, [], 0];
      return true;
    },
  };
}

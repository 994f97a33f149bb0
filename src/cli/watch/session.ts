import type { Course, Lesson } from '../../course/course';
import type { Sandbox } from '../../sandbox/sandbox';
import { terminalWidth } from '../../terminal/print';
import { Controls } from './controls';
import { openScreen, screenHeight } from './screen';
import { Workbench, type News } from './workbench';

/** A verdict that comes sooner than this replaces the last one without a flicker in between. */
const CHECKING_SHOWN_AFTER_MS = 120;

export interface SessionOptions {
  course: Course;
  folder: string;
  lesson: Lesson | undefined;
  poll: boolean;
  sandbox: Sandbox;
}

/** Runs watch mode in this terminal, until the process ends. */
export async function runSession({
  course,
  folder,
  lesson,
  poll,
  sandbox,
}: SessionOptions): Promise<void> {
  const bench = new Workbench(course, folder, sandbox, onNews);
  const controls = new Controls(bench);
  let pending: NodeJS.Timeout | undefined;

  function paint(): void {
    clearTimeout(pending);
    screen.show(controls.lines(terminalWidth(), screenHeight()));
  }

  function onNews(news: News): void {
    if (news === 'checking') {
      controls.goHome();
      clearTimeout(pending);
      pending = setTimeout(paint, CHECKING_SHOWN_AFTER_MS);
    } else {
      paint();
      if (controls.waiting) onKey(controls.waiting);
    }
  }

  function onKey(key: string): void {
    if (key === 'ctrl-c' || key === 'ctrl-d' || (key === 'q' && controls.isHome)) process.exit();
    void controls.press(key).then(paint);
  }

  const screen = openScreen(onKey, paint);
  // However the process ends, the terminal is restored and no child is left.
  process.on('exit', () => {
    bench.close();
    screen.close();
  });
  process.on('uncaughtExceptionMonitor', () => screen.close());
  for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => process.exit());
  paint();
  await bench.start(lesson, poll);
}

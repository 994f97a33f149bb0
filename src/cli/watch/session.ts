import type { Lesson } from '../../../lessons/lesson';
import type { Sandbox } from '../../sandbox/sandbox';
import type { Row } from '../render/row';
import { terminalWidth } from '../render/terminal';
import { ACTIONS } from './actions';
import { frameOf } from './frame';
import type { Page } from './page';
import { listPage, quizPage, readingPage } from './pages';
import { openScreen, screenHeight } from './screen';
import { verdictPage } from './verdict-page';
import { Workbench, type News } from './workbench';

/** A verdict that comes sooner than this replaces the last one without a flicker in between. */
const CHECKING_SHOWN_AFTER_MS = 120;

function scrollOf(key: string, room: number): number | undefined {
  const screenful = Math.max(1, room - 1);
  const steps = { up: -1, down: 1, pageup: -screenful, pagedown: screenful, space: screenful };
  return new Map(Object.entries({ ...steps, home: -Infinity, end: Infinity })).get(key);
}

export interface SessionOptions {
  folder: string;
  lesson: Lesson | undefined;
  poll: boolean;
  sandbox: Sandbox;
}

/** Runs watch mode in this terminal, until the process ends. */
export async function runSession({ folder, lesson, poll, sandbox }: SessionOptions): Promise<void> {
  const bench = new Workbench(folder, sandbox, onNews);
  /** It stays for as long as the student is at the same function. */
  let notice = { rows: [] as Row[], topic: '' };
  const topic = (): string =>
    [bench.lesson.id, bench.standing.focus, bench.standing.obstacle].join();
  const home = verdictPage(bench, () => (notice.topic === topic() ? notice.rows : []));
  const readings = new Map<Lesson, Page>();
  let page = home;
  let room = 1;
  let pending: NodeJS.Timeout | undefined;

  function paint(): void {
    clearTimeout(pending);
    if (bench.standings.length === 0) return screen.show(['Checking…']);
    const frame = frameOf(bench, page, terminalWidth(), screenHeight());
    [page.top, room] = [frame.top, frame.room];
    screen.show(frame.lines);
  }

  function goHome(): void {
    [page, home.top] = [home, 0];
  }

  function onNews(news: News): void {
    if (news !== 'checking') return paint();
    goHome();
    clearTimeout(pending);
    pending = setTimeout(paint, CHECKING_SHOWN_AFTER_MS);
  }

  async function turnTo(key: string): Promise<Page | undefined> {
    if (key === 'z') return quizPage(bench, goHome);
    if (key === 'l') {
      await bench.refreshStandings();
      return listPage(bench, (chosen) => void bench.check(chosen));
    }
    if (key !== 'r') return undefined;
    const { lesson } = bench;
    if (!readings.has(lesson)) readings.set(lesson, await readingPage(lesson));
    return readings.get(lesson);
  }

  async function act(key: string): Promise<void> {
    const action = ACTIONS[key];
    if (!action || !bench.verdict) return;
    let rows: Row[];
    try {
      rows = await action(bench, bench.verdict);
    } catch (error) {
      rows = [{ text: (error as Error).message, tone: 'bad' }];
    }
    notice = { rows, topic: topic() };
    goHome();
  }

  async function onKey(key: string): Promise<void> {
    if (key === 'ctrl-c' || key === 'ctrl-d' || (key === 'q' && page === home)) process.exit();
    if (bench.standings.length === 0) return;
    if (!page.press?.(key)) {
      const scroll = scrollOf(key, room);
      if (scroll !== undefined) page.top += scroll;
      else if (key === 'escape' && page === home) notice.rows = [];
      else if (key === 'escape' || key === 'q') goHome();
      else if (Object.hasOwn(ACTIONS, key)) await act(key);
      else page = (await turnTo(key)) ?? page;
    }
    paint();
  }

  const screen = openScreen((key) => void onKey(key), paint);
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

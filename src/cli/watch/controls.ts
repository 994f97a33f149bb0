import type { Lesson } from '../../course/course';
import type { Row } from '../../report/text/row';
import { ACTIONS } from './actions';
import { frameOf } from './frame';
import type { Page } from './page';
import { listPage, quizPage, readingPage, tracePage } from './pages';
import { verdictPage } from './verdict-page';
import type { Workbench } from './workbench';

function scrollOf(key: string, room: number): number | undefined {
  const screenful = Math.max(1, room - 1);
  const steps = { up: -1, down: 1, pageup: -screenful, pagedown: screenful, space: screenful };
  return new Map(Object.entries({ ...steps, home: -Infinity, end: Infinity })).get(key);
}

/** What the keys do, and which page they have led to. It knows no terminal. */
export class Controls {
  /** The last key, if it came before what it needs. Press it again when there is news. */
  waiting?: string;

  private readonly home: Page;
  private readonly readings = new Map<Lesson, Page>();
  private page: Page;
  private room = 1;
  /** The answer to a key. It stays for as long as the student is at the same function. */
  private notice = { rows: [] as Row[], topic: '' };

  constructor(private readonly bench: Workbench) {
    this.home = verdictPage(bench, () =>
      this.notice.topic === this.topic ? this.notice.rows : [],
    );
    this.page = this.home;
  }

  get isHome(): boolean {
    return this.page === this.home;
  }

  goHome(): void {
    [this.page, this.home.top] = [this.home, 0];
  }

  lines(width: number, height: number): string[] {
    if (this.bench.standings.length === 0) return ['Checking…'];
    const { lines, top, room } = frameOf(this.bench, this.page, width, height);
    [this.page.top, this.room] = [top, room];
    return lines;
  }

  async press(key: string): Promise<void> {
    this.waiting = this.isEarly(key) ? key : undefined;
    if (this.waiting || this.page.press?.(key)) return;
    const scroll = scrollOf(key, this.room);
    if (scroll !== undefined) this.page.top += scroll;
    else if (key === 'escape' && this.isHome) this.notice.rows = [];
    else if (key === 'escape' || key === 'q') this.goHome();
    else if (Object.hasOwn(ACTIONS, key)) await this.act(key);
    else this.page = (await this.pageFor(key)) ?? this.page;
  }

  private isEarly(key: string): boolean {
    const { standings, verdict } = this.bench;
    if (key === 'v') return verdict?.trace === undefined && !verdict?.failure;
    if (key === 'p') return !verdict?.drawn && !verdict?.failure;
    return ['h', 't', 'z'].includes(key) ? !verdict : standings.length === 0;
  }

  private get topic(): string {
    const { lesson, standing } = this.bench;
    return [lesson.id, standing.focus, standing.obstacle].join();
  }

  private async act(key: string): Promise<void> {
    let rows: Row[];
    try {
      rows = await ACTIONS[key](this.bench);
    } catch (error) {
      rows = [{ text: (error as Error).message, tone: 'bad' }];
    }
    this.notice = { rows, topic: this.topic };
    if (rows.length > 0) this.goHome();
  }

  private async pageFor(key: string): Promise<Page | undefined> {
    const { bench, readings } = this;
    if (key === 'z') return bench.lesson.quiz && quizPage(bench, () => this.goHome());
    if (key === 'v') return tracePage(bench);
    if (key === 'l') {
      await bench.refreshStandings();
      return listPage(bench, (chosen) => void bench.check(chosen));
    }
    if (key !== 'r') return undefined;
    const { lesson } = bench;
    if (!readings.has(lesson)) readings.set(lesson, await readingPage(lesson));
    return readings.get(lesson);
  }
}

// The keys that answer with a few rows above the verdict.
import { hintRows } from '../hints';
import type { Row } from '../render/row';
import type { Verdict, Workbench } from './workbench';

type Action = (bench: Workbench, verdict: Verdict) => Row[] | Promise<Row[]>;

async function opened(page: string): Promise<Row[]> {
  const { openPage } = await import('../browser');
  return [{ text: 'If no browser opens, go to:' }, { text: await openPage(page), tone: 'code' }];
}

export const ACTIONS: Partial<Record<string, Action>> = {
  h: ({ folder, lesson, standing }) => hintRows(folder, lesson, standing),

  async n(bench) {
    return (await bench.next()) ? [] : [{ text: 'No other lesson is unfinished.' }];
  },

  async c(bench) {
    await bench.check();
    return [];
  },

  async p(_bench, verdict) {
    await verdict.drawing;
    return verdict.drawn ? opened(verdict.drawn.page) : [];
  },

  async b({ folder, lesson }) {
    const { writeLessonPage } = await import('../text/page');
    return opened(writeLessonPage(folder, lesson));
  },

  async t({ folder }, { report, seed }) {
    const { writeDebugTest } = await import('../debug/write');
    const { rows, commands } = writeDebugTest(folder, report, seed);
    return [...rows, ...commands.map((text): Row => ({ lead: '  ', text, tone: 'code' }))];
  },
};

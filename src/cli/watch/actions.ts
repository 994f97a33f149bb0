// The keys that answer with a few rows above the verdict.
import type { Row } from '../../report/text/row';
import { hintRows } from '../show/hints';
import type { Workbench } from './workbench';

type Action = (bench: Workbench) => Row[] | Promise<Row[]>;

async function opened(page: string): Promise<Row[]> {
  const { openPage } = await import('../../terminal/browser');
  return [{ text: 'If no browser opens, go to:' }, { text: await openPage(page), tone: 'code' }];
}

/** `Controls` holds back the keys that need a verdict until there is one. */
export const ACTIONS: Record<string, Action> = {
  h({ folder, lesson, standing }) {
    const [first, ...rest] = hintRows(folder, lesson, standing);
    return [{ ...first, score: 'Esc hides this' }, ...rest];
  },

  async n(bench) {
    return (await bench.next()) ? [] : [{ text: 'No other lesson is unfinished.' }];
  },

  async c(bench) {
    await bench.check();
    return [];
  },

  p({ verdict }) {
    const { drawn, failure } = verdict!;
    return drawn ? opened(drawn.page) : [{ text: `No pictures: ${failure}`, tone: 'bad' }];
  },

  async b({ course, folder, lesson }) {
    const { writeLessonPage } = await import('../text/page');
    return opened(await writeLessonPage(course, folder, lesson));
  },

  async t({ course, folder, verdict }) {
    const { report, seed } = verdict!;
    const { writeDebugTest } = await import('../debug/write');
    const { rows, commands } = writeDebugTest(course, folder, report, seed);
    return [...rows, ...commands.map((text): Row => ({ lead: '  ', text, tone: 'code' }))];
  },
};

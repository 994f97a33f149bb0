import { join } from 'node:path';
import { assigned } from '../../assignment/assignment';
import { count } from '../../grading/values/show';
import { firstUnfinished } from '../../report/standing';
import { verdictRows } from '../../report/text/report';
import { spaced, type Row } from '../../report/text/row';
import { findFile } from '../../sandbox/resolve';
import { kitCommand, shellWord, shownPath } from '../../terminal/command-line';
import { misnamedRows } from '../folder/misnamed';
import { linesOf } from '../../terminal/print';
import type { Page } from './page';
import type { Verdict, Workbench } from './workbench';

const KEYS = ['h hint', 'r read', 'n next', 'l list', 'p pictures', 'z quiz', 't test', 'c rerun'];

function encouragement({ standing, standings, folder, lesson }: Workbench): Row[] {
  if (!standing.started) {
    const text = `Press z to make a guess, and r to read the lesson. Then open ${lesson.id}.ts in your editor, replace the first TODO with your code, and save.`;
    return [{ text, tone: 'advice' }];
  }
  if (!standing.finished) return [];
  const text =
    firstUnfinished(standings, true) >= 0
      ? 'Lesson finished! Press z for three questions on it, or n for the next lesson.'
      : `You have finished the course! Try your k-means on a table of your own: ${kitCommand()} cluster FILE.csv --dir ${shellWord(shownPath(folder))}`;
  return [{ text, tone: 'good' }];
}

function pictureRows({ drawn, failure }: Verdict): Row[] {
  if (failure) return [{ text: `No pictures: ${failure}`, tone: 'quiet' }];
  if (!drawn?.pictures) return [];
  return [{ text: `Press p to see ${count(drawn.pictures, 'picture')}.`, tone: 'quiet' }];
}

/** The home page. `notice` is the answer to the last key, such as a hint. */
export function verdictPage(bench: Workbench, notice: () => Row[]): Page {
  return {
    keys: ['q quit', ...KEYS],
    top: 0,
    lines(width) {
      const { verdict, soFar, folder, files, lesson, trouble } = bench;
      const file = shownPath(join(folder, findFile(files, lesson.id) ?? `${lesson.id}.ts`));
      const score = verdict && `checked ${verdict.time.toTimeString().slice(0, 8)}`;
      const edit: Row = { text: `Edit ${file}`, score: width < 60 ? undefined : score };
      if (!verdict) {
        const checking: Row = { text: 'Checking…', tone: 'quiet' };
        return linesOf(spaced([edit], soFar ? verdictRows(soFar, files) : [], [checking]), width);
      }
      const rows = spaced(
        [edit],
        trouble ? [{ text: `Saves cannot be read: ${trouble}`, tone: 'bad' }] : [],
        misnamedRows(folder, files, assigned),
        notice(),
        verdictRows(verdict.report, files),
        encouragement(bench),
        verdict.advice ?? [],
        pictureRows(verdict),
      );
      return linesOf(rows, width);
    },
  };
}

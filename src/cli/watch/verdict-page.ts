import { join } from 'node:path';
import { requiredLessons } from '../../assignment/assignment';
import { count } from '../../grading/values/show';
import { firstUnfinished } from '../../report/standing';
import { verdictRows } from '../../report/text/report';
import { spaced, type Row } from '../../report/text/row';
import { findFile } from '../../sandbox/resolve';
import { kitCommand, shellWord, shownPath } from '../../terminal/command-line';
import { linesOf } from '../../terminal/print';
import { misnamedRows } from '../folder/misnamed';
import type { Page } from './page';
import type { Checked, Workbench } from './workbench';

const KEYS = [
  'h hint',
  'r read',
  'n next',
  'l list',
  'p pictures',
  'z quiz',
  'v trace',
  't test',
  'c rerun',
];

function encouragement({ course, standing, standings, folder, lesson }: Workbench): Row[] {
  const { id, quiz, paths } = lesson;
  if (!standing.started) {
    const keys = [quiz && 'z to make a guess', paths.text && 'r to read the lesson'].filter(
      Boolean,
    );
    const open = keys.length > 0 ? `Press ${keys.join(', and ')}. Then open` : 'Open';
    const text = `${open} ${id}.ts in your editor, replace the first TODO with your code, and save.`;
    return [{ text, tone: 'advice' }];
  }
  if (!standing.finished) return [];
  const isOver = (lessons: number): boolean =>
    firstUnfinished(standings.slice(0, lessons), true) < 0;
  if (!isOver(requiredLessons(course).length)) {
    const text = `Lesson finished! Press ${quiz ? 'z for questions on it, or ' : ''}n for the next lesson.`;
    return [{ text, tone: 'good' }];
  }
  const { subject } = course;
  const sentences = [
    'You have finished the course!',
    !isOver(standings.length) && 'Press n for an optional lesson.',
    subject &&
      `Try your code on a table of your own: ${kitCommand()} ${subject.tableCommand} FILE.csv --dir ${shellWord(folder)}`,
  ];
  return [{ text: sentences.filter(Boolean).join(' '), tone: 'good' }];
}

function pictureRows({ drawn, failure }: Checked): Row[] {
  if (failure) return [{ text: `No pictures: ${failure}`, tone: 'quiet' }];
  if (!drawn?.pictures) return [];
  return [{ text: `Press p to see ${count(drawn.pictures, 'picture')}.`, tone: 'quiet' }];
}

/** The home page. `notice` is the answer to the last key, such as a hint. */
export function verdictPage(bench: Workbench, notice: () => Row[]): Page {
  return {
    get keys() {
      return ['q quit', ...KEYS.filter((key) => key[0] !== 'z' || bench.lesson.quiz)];
    },
    top: 0,
    lines(width) {
      const { course, verdict, soFar, folder, files, lesson, trouble } = bench;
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
        misnamedRows(course, folder, files, bench.lessons),
        notice(),
        verdictRows(verdict.placed ?? verdict.report, files),
        encouragement(bench),
        verdict.advice ?? [],
        pictureRows(verdict),
      );
      return linesOf(rows, width);
    },
  };
}

import { join, relative } from 'node:path';
import { KIT_FOLDER } from '../../common/kit';
import { writeWhole } from '../../common/new-file';
import type { Lesson } from '../../course/course';
import { drillOf, freshSeed } from '../../course/drill';
import type { Plot } from '../../figures/plot';
import { titleOf } from '../../report/text/report';
import { BLANK } from '../../report/text/row';
import { print, printCommand } from '../../terminal/print';
import { withPrompt } from '../../terminal/prompt';
import { choose, explanationRows, questionRows } from '../show/questions';

/** Always the same file, so that an editor that has it open shows the next picture by itself. */
async function showPlots(folder: string, plots: readonly Plot[]): Promise<void> {
  const { pngOf } = await import('../../figures/png');
  const path = join(folder, KIT_FOLDER, 'drill.png');
  writeWhole(path, await pngOf(plots));
  printCommand('For the picture, open', relative('.', path));
}

/** Asks one drill after another, until the student leaves. Nothing is recorded. */
export async function drill(folder: string, lesson: Lesson): Promise<void> {
  if (!lesson.drills) return print([{ text: `The lesson ${lesson.id} has no drills.` }]);
  print([{ text: titleOf(lesson), tone: 'heading' }]);
  const seed = freshSeed();
  let [answered, right] = [0, 0];
  await withPrompt(async (ask) => {
    for (;;) {
      const question = await drillOf(lesson, seed + answered);
      print([BLANK, ...questionRows({ ...question, heading: `Drill ${answered + 1}` }), BLANK]);
      if (question.plots.length > 0) await showPlots(folder, question.plots);
      const choice = await choose(question, ask);
      if (choice === undefined) return;
      print(explanationRows(question, choice));
      answered++;
      if (question.options[choice].correct) right++;
    }
  });
  if (answered > 0) print([{ text: `${right} of ${answered} right.` }]);
}

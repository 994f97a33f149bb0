import type { Course } from '../../course/course';
import { titleOf } from '../../report/text/report';
import { BLANK } from '../../report/text/row';
import { print } from '../../terminal/print';
import { withPrompt } from '../../terminal/prompt';
import { studentFolder } from '../../terminal/student-folder';
import { lessonMeant, standingsIn } from '../folder/current';
import {
  answerRows,
  choose,
  predictionOf,
  questionRows,
  questionsFor,
  reviewOf,
} from '../show/questions';

interface QuizOptions {
  dir?: string;
  before?: boolean;
  after?: boolean;
  drill?: boolean;
}

export async function quiz(
  course: Course,
  name: string | undefined,
  options: QuizOptions,
): Promise<void> {
  const { dir, before, after } = options;
  const folder = studentFolder(course, dir);
  const lesson = await lessonMeant(course, name, dir);
  if (options.drill) return (await import('./drill')).drill(folder, lesson);
  if (!lesson.quiz) return print([{ text: `The lesson ${lesson.id} has no quiz.` }]);
  const questions =
    before || after
      ? [...(before ? [predictionOf(lesson)] : []), ...(after ? reviewOf(lesson) : [])]
      : questionsFor(lesson, (await standingsIn(course, folder, [lesson]))[0].finished);

  print([{ text: titleOf(lesson), tone: 'heading' }]);
  await withPrompt(async (ask) => {
    for (const question of questions) {
      print([BLANK, ...questionRows(question), BLANK]);
      const choice = await choose(question, ask);
      if (choice === undefined) return;
      print(answerRows(folder, question, choice));
    }
  });
}

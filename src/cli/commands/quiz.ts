import type { Course } from '../../course/course';
import { titleOf } from '../../report/text/report';
import { BLANK } from '../../report/text/row';
import { print } from '../../terminal/print';
import { withPrompt, type Ask } from '../../terminal/prompt';
import { studentFolder } from '../../terminal/student-folder';
import { lessonMeant, standingsIn } from '../folder/current';
import {
  answerRows,
  choiceOf,
  predictionOf,
  questionRows,
  questionsFor,
  reviewOf,
  type Asked,
} from '../show/questions';

interface QuizOptions {
  dir?: string;
  before?: boolean;
  after?: boolean;
}

/** Undefined when the student leaves. */
async function choose(question: Asked, ask: Ask): Promise<number | undefined> {
  for (;;) {
    const typed = await ask(`Your answer (1 to ${question.options.length}, or q to stop): `);
    if (typed === undefined || typed === 'q') return undefined;
    const choice = choiceOf(question, typed);
    if (choice !== undefined) return choice;
  }
}

export async function quiz(
  course: Course,
  name: string | undefined,
  options: QuizOptions,
): Promise<void> {
  const { dir, before, after } = options;
  const folder = studentFolder(course, dir);
  const lesson = await lessonMeant(course, name, dir);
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

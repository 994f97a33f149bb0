import type { Lesson, Question } from '../../course/course';
import { spaced, type Row } from '../../report/text/row';
import type { Ask } from '../../terminal/prompt';
import { updateProgress } from '../folder/progress';

export interface Asked extends Question {
  /** Its name in the progress file. */
  key: string;
  heading: string;
}

export function predictionOf({ id, quiz }: Lesson): Asked {
  return { ...quiz!.prediction, key: `${id}/prediction`, heading: 'Before you start: a guess' };
}

export function reviewOf({ id, quiz }: Lesson): Asked[] {
  const { review } = quiz!;
  return review.map((question, i) => {
    const heading = `Question ${i + 1} of ${review.length}`;
    return { ...question, key: `${id}/review-${i + 1}`, heading };
  });
}

export const questionsFor = (lesson: Lesson, isFinished: boolean): Asked[] =>
  isFinished ? reviewOf(lesson) : [predictionOf(lesson)];

/** The index of the option that was typed, if one was. */
export function choiceOf({ options }: Question, typed: string): number | undefined {
  return /^\d$/.test(typed) && options[Number(typed) - 1] ? Number(typed) - 1 : undefined;
}

/** Undefined when the student leaves. */
export async function choose(question: Question, ask: Ask): Promise<number | undefined> {
  for (;;) {
    const typed = await ask(`Your answer (1 to ${question.options.length}, or q to stop): `);
    if (typed === undefined || typed === 'q') return undefined;
    const choice = choiceOf(question, typed);
    if (choice !== undefined) return choice;
  }
}

export function questionRows({ heading, prompt, options }: Omit<Asked, 'key'>): Row[] {
  return spaced(
    [{ text: `${heading} (not graded)`, tone: 'heading' }, { text: prompt }],
    options.map(({ text }, i) => ({ lead: `  ${i + 1}. `, text })),
  );
}

/** Records an answer, and explains it. */
export function answerRows(folder: string, question: Asked, choice: number): Row[] {
  updateProgress(folder, ({ answers }) => (answers[question.key] = choice));
  return explanationRows(question, choice);
}

/** A wrong answer is followed by the right one. */
export function explanationRows({ options }: Question, choice: number): Row[] {
  const shown = new Set([choice, options.findIndex(({ correct }) => correct)]);
  return [...shown].flatMap((i): Row[] => {
    const { text, explanation, correct } = options[i];
    const verdict = i !== choice ? 'The answer' : correct ? 'Right' : 'Not quite';
    return [
      { lead: correct ? '✓ ' : '✗ ', text: `${verdict}: ${text}`, tone: correct ? 'good' : 'bad' },
      { lead: '  ', text: explanation },
    ];
  });
}

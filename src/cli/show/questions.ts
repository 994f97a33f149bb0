import type { Lesson, Question } from '../../course/course';
import { spaced, type Row } from '../../report/text/row';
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
export function choiceOf({ options }: Asked, typed: string): number | undefined {
  return /^\d$/.test(typed) && options[Number(typed) - 1] ? Number(typed) - 1 : undefined;
}

export function questionRows({ heading, prompt, options }: Asked): Row[] {
  return spaced(
    [{ text: `${heading} (not graded)`, tone: 'heading' }, { text: prompt }],
    options.map(({ text }, i) => ({ lead: `  ${i + 1}. `, text })),
  );
}

/** Records an answer, and explains it. A wrong one is followed by the right one. */
export function answerRows(folder: string, { key, options }: Asked, choice: number): Row[] {
  updateProgress(folder, ({ answers }) => (answers[key] = choice));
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

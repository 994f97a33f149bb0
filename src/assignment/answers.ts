// answers.md: the file that students get, with a heading for each question.

/** What students may know of a question. Its rubric is not here. */
export interface Question {
  id: string;
  title: string;
  points: number;
  /** False for one that is answered elsewhere, such as on paper or in an oral. */
  written?: boolean;
}

/** Those that are answered in answers.md, where they count from 1. */
export const writtenQuestions = <Q extends Question>(questions: readonly Q[] = []): Q[] =>
  questions.filter(({ written }) => written !== false);

/** Named one by one, so that a setting that is added later stays private. */
export const publicQuestions = (questions?: readonly Question[]): Question[] | undefined =>
  questions?.map(({ id, title, points, written }) => ({ id, title, points, written }));

export const ANSWERS_ADVICE = 'Write each answer under its heading, and keep the headings.';

/** The text of a new answers.md. Empty if no question is answered there. */
export function answersTemplate(questions?: readonly Question[]): string {
  const headings = writtenQuestions(questions).map(
    ({ title, points }, i) =>
      `## ${i + 1}. ${title} (${points} point${points === 1 ? '' : 's'})\n\n\n`,
  );
  return headings.length > 0 ? `# Answers\n\n${ANSWERS_ADVICE}\n\n${headings.join('\n')}` : '';
}

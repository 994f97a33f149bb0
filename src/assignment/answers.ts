// answers.md: the file that students get, with a heading for each question.
import { count } from '../grading/values/show';
import { sumOf } from './points';

export const ANSWERS_FILE = 'answers.md';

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

const ADVICE = 'Write each answer under its heading, and keep the headings.';

export const headingOf = ({ title, points }: Question, index: number): string =>
  `## ${index + 1}. ${title} (${count(points, 'point')})`;

/** The text of a new answers.md. Empty if no question is answered there. */
export function answersTemplate(questions?: readonly Question[]): string {
  const headings = writtenQuestions(questions).map((each, i) => `${headingOf(each, i)}\n\n\n`);
  return headings.length > 0 ? `# Answers\n\n${ADVICE}\n\n${headings.join('\n')}` : '';
}

/** A line that is the same in every answers.md. */
export const isPreface = (line: string): boolean => ['', '# Answers', ADVICE].includes(line.trim());

/** Whether this is a template, of whatever questions, in which nothing was written. */
export const isUntouched = (text: string): boolean =>
  text.split('\n').every((line) => isPreface(line) || /^## \d+\. .*points?\)\s*$/.test(line));

/** What students are told about the points that no check gives. Empty if there are none. */
export function questionsText(questions: readonly Question[] = []): string {
  const worth = sumOf(questions.map(({ points }) => points));
  return worth > 0 ? `People mark the questions, which add ${count(worth, 'point')}.` : '';
}

// Hints seen and quiz answers, as the file in which the command line keeps them.
import type { Question } from '../../course/course';
import type { Teaching } from '../content';
import { fetchAsset, lessons } from '../site';
import { recall, remember, under } from './saved';

export const PROGRESS_FILE = '.kmeans-kit/progress.json';
const FORMAT = 1;

interface Progress {
  formatVersion: number;
  /** By `lesson/function`: how many hints were shown. */
  hints: Record<string, number>;
  /** By `lesson/question`: the index of the option that was chosen. */
  answers: Record<string, number>;
}

/** A question, with its key in the browser's storage and its name in the file. */
type Asked = Question & { key: string; name: string };

/** Those of the lessons that `keys` start with. */
async function questionsOf(keys: readonly string[]): Promise<Asked[]> {
  const wanted = lessons.filter(({ id }) => keys.some((key) => key.startsWith(`${id}/`)));
  const lists = wanted.map(async ({ id }): Promise<Asked[]> => {
    const { quiz } = (await (await fetchAsset(`lessons/${id}.json`)).json()) as Teaching;
    return (quiz ? [quiz.prediction, ...quiz.review] : []).map((question, i) => {
      const name = `${id}/${i === 0 ? 'prediction' : `review-${i}`}`;
      return { ...question, key: `quiz/${id}/${i}`, name };
    });
  });
  return (await Promise.all(lists)).flat();
}

/** Undefined while there is nothing to tell. */
export async function progressText(): Promise<string | undefined> {
  const hints = under('hints/').map(([name, seen]) => [name, Number(seen)]);
  // Code must be rescued even when a lesson's text cannot be fetched.
  const questions = await questionsOf(under('quiz/').map(([key]) => key)).catch(() => []);
  const answers = questions
    .map(({ key, name, options }) => [name, options.findIndex(({ text }) => text === recall(key))])
    .filter(([, index]) => index !== -1);
  if (hints.length + answers.length === 0) return undefined;
  const progress: Progress = {
    formatVersion: FORMAT,
    hints: Object.fromEntries(hints),
    answers: Object.fromEntries(answers),
  };
  return `${JSON.stringify(progress, null, 2)}\n`;
}

/** Adds what the file says to what is known here, and says whether it said anything. Throws if it is damaged. */
export async function takeProgress(text: string): Promise<boolean> {
  const { formatVersion, hints = {}, answers = {} } = JSON.parse(text) as Partial<Progress>;
  if (formatVersion !== FORMAT) throw new Error('It is of another version.');
  let isTaken = false;
  function take(key: string, value: unknown): void {
    remember(key, value);
    isTaken = true;
  }
  for (const { id, functions } of lessons) {
    for (const name of Object.keys(functions)) {
      const [key, seen] = [`hints/${id}/${name}`, hints[`${id}/${name}`]];
      if (Number.isInteger(seen)) take(key, Math.max(seen, recall<number>(key) ?? 0));
    }
  }
  for (const { key, name, options } of await questionsOf(Object.keys(answers))) {
    if (options[answers[name]]?.text) take(key, options[answers[name]].text);
  }
  return isTaken;
}

// A class shares one seed, so most students ask a stand-in for the very same clusterings. Those
// answers are worked out once, by the reference alone, and then looked up.
import type { Exports } from './modules';

const { parse, stringify } = JSON;
const { keys } = Object;
const { apply } = Reflect;

/** A result as JSON, and how many random numbers it took. */
export interface Answer {
  json: string;
  draws: number;
}

/** By function, and then by call. Only calls that are given a `random` are worth keeping. */
export type Answers = Record<string, Record<string, Answer | undefined>>;

type Fn = (...args: unknown[]) => unknown;

function recalling(fn: Fn, known: Answers[string], isLearning: boolean): Fn {
  return (...args) => {
    let at = 0;
    while (at < args.length && typeof args[at] !== 'function') at++;
    if (at === args.length) return apply(fn, undefined, args);

    // A generator's next number tells its whole state from any other.
    const random = args[at] as () => number;
    const first = random();
    const call = stringify([first, args]);
    const answer = known[call];
    if (answer) {
      for (let draw = 1; draw < answer.draws; draw++) random();
      return parse(answer.json);
    }

    let draws = 0;
    args[at] = (): number => (draws++ === 0 ? first : random());
    const result = apply(fn, undefined, args);
    if (isLearning) known[call] = { json: stringify(result), draws };
    return result;
  };
}

/** A stand-in's exports, answering from `answers` where they can. Only our own code may teach. */
export function withAnswers(exports: Exports, answers: Answers, isLearning = false): Exports {
  const all = { ...exports };
  const names = keys(isLearning ? exports : answers);
  for (let i = 0; i < names.length; i++) {
    const fn = exports[names[i]] as Fn | undefined;
    if (fn) all[names[i]] = recalling(fn, (answers[names[i]] ??= {}), isLearning);
  }
  return all;
}

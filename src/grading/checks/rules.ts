import { isSeeded, type Call } from '../calls/call';
import type { Effects } from '../calls/submission';
import { words } from '../values/show';
import type { Judgement } from './check';
import type { Diagnosis } from './mistake';

/**
 * A check with no inputs of its own: it watches every call that the function's other checks make,
 * so it sees rare branches too. It counts only once another check passes.
 */
export interface Rule {
  id: string;
  title: string;
  judge(effects: Effects, call: Call, parameters: readonly string[]): Judgement;
  /** Named when the rule is broken and no known mistake fits better. */
  diagnosis: Diagnosis;
}

export const argumentsUnchanged: Rule = {
  id: 'arguments',
  title: 'leaves its arguments unchanged',
  judge: ({ changed }, { args }, parameters) =>
    changed && {
      message: `The call changed \`${parameters[changed.index]}\`, shown here before and after.`,
      expected: args[changed.index],
      actual: words(changed.after),
    },
  diagnosis: {
    id: 'changes-argument',
    name: 'writing into an argument',
    explanation: 'arrays are shared, not copied, so the caller’s data changes too.',
    question:
      'Which line writes to, sorts or shortens an array that you were given, or its rows? Does a test have `=` for `===`?',
  },
};

export const chanceFromRandom: Rule = {
  id: 'chance',
  title: 'takes all its chance from `random`',
  judge: ({ usedMathRandom }, { args }) =>
    usedMathRandom && args.some(isSeeded)
      ? {
          message: 'The call used Math.random.',
          expected: words('calls to random() only'),
          actual: words('a result that used Math.random()'),
        }
      : undefined,
  diagnosis: {
    id: 'uses-math-random',
    name: 'drawing from Math.random',
    explanation: 'it cannot be seeded, so nobody can repeat the result.',
    question: 'Which argument already gives you numbers between 0 and 1?',
  },
};

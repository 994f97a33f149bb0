import { argumentsUnchanged, chanceFromRandom, words, type Call, type Rule } from 'kmeans-kit';

/**
 * A project's result hardly depends on its seed, so a generator of its own would go unseen if
 * nothing watched `random` itself. `needsChance` excuses calls that have only one outcome.
 */
export function projectRules(needsChance: (call: Call) => boolean = () => true): Rule[] {
  const drawsFromRandom: Rule = {
    id: 'draws',
    title: 'passes `random` on to k-means',
    judge: ({ draws, usedMathRandom }, call) =>
      // Math.random has a rule of its own, and should cost only once.
      draws === 0 && !usedMathRandom && needsChance(call)
        ? {
            message: 'The call never used `random`.',
            expected: words('starts that are drawn with random()'),
            actual: words('a result without one call to random()'),
          }
        : undefined,
    diagnosis: {
      id: 'ignores-random',
      name: 'starts that do not come from `random`',
      explanation: 'the caller’s seed then changes nothing, and a bad start can never be retried.',
      question: 'What do you give to `kMeans` as its third argument?',
    },
  };
  return [argumentsUnchanged, chanceFromRandom, drawsFromRandom];
}

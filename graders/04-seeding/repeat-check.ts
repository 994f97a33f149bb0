import { cases, check, isAlike, words, type Check, type Judgement } from 'kmeans-kit';
import { VARIED } from '../shared/arbitraries';
import { eachCall, manyCallsTwice, repeats } from '../shared/chance';
import { draws, type Draw, type PickCall } from './inputs';

/** No choice of 4 rows in 20 has a chance above a tenth, so 16 calls agree once in 10¹⁵. */
const SEEDS = 16;

/** The picks depend on `random`, and on nothing else. */
export function repeatCheck(
  id: string,
  pick: PickCall,
  isValid: (picks: number[][], draw: Draw) => Judgement,
): Check {
  return check({
    id,
    title: 'picks the same for the same seed, and not for every seed',
    points: 1,
    given: [cases(1, draws({ ...VARIED, rows: [20, 20], columns: [2, 2], k: [4, 4] }))],
    call: ({ points, k, seed }) => manyCallsTwice(SEEDS, seed, (random) => pick(points, k, random)),
    judge: (results, draw) =>
      eachCall(results, (picks) => isValid(picks, draw)) ?? repeats(results) ?? varies(results),
  });
}

function varies(results: readonly unknown[]): Judgement {
  if (results.some((result) => !isAlike(result, results[0]))) return undefined;
  return {
    message: `${SEEDS} different seeds all gave the same picks.`,
    expected: words('picks that change with the seed'),
  };
}

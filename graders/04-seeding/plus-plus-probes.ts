import { describeCalls, type Probe } from 'kmeans-kit';
import * as solution from '../../solutions/seeding';
import { sharesOf } from '../shared/chance';
import { upTo } from '../shared/lists';
import { probeOf } from '../shared/parts';
import { isSameRow, onALine } from '../shared/rows';
import { basicProbes, crowdProbe, distinctSets, hasRepeat, reached, SIX } from './pick-probes';
import {
  CROWDS_AND_LONER,
  freshDraws,
  lightPoints,
  NEAR_AND_FAR,
  turnOdds,
  TWO_PAIRS,
} from './plus-plus-checks';

const call = describeCalls(solution).kMeansPlusPlus;

/** The tolerance is three times the deviation of the gap between two right functions' shares. */
function sharesProbe(input: { points: number[][]; k: number; times: number }): Probe {
  const odds = (turn: number): ReturnType<typeof turnOdds> => turnOdds({ ...input, seed: 0 }, turn);
  return crowdProbe(call, input, (results) => sharesOf(results, upTo(input.k).flatMap(odds)), {
    tolerance: 3 * Math.sqrt(0.5 / input.times),
  });
}

/** This loner is worth less than the other crowd, so greedy picks shun it. */
const CROWDS_IN_LINE = onALine(...upTo(8).fill(0), 6, ...upTo(8).fill(2));

export const plusPlusProbes = [
  ...basicProbes(call),
  crowdProbe(call, { points: SIX, k: 1, times: 80 }, (results) =>
    distinctSets(results) === 1 ? 'fixed' : reached(SIX, results),
  ),
  crowdProbe(call, { points: SIX.slice(0, 3), k: 2, times: 50 }, hasRepeat),
  // With no chance in the second pick, six first picks make at most six results.
  crowdProbe(call, { points: SIX, k: 2, times: 50 }, (results) => distinctSets(results) <= 6),
  crowdProbe(call, { points: SIX, k: 4, times: 30 }, hasRepeat),
  sharesProbe({ ...TWO_PAIRS, times: 300 }),
  // Which of the earlier picks can come up again as the third.
  crowdProbe(call, { ...TWO_PAIRS, times: 60 }, (results) =>
    [0, 1].map((turn) => results.some((picks) => isSameRow(picks[turn], picks[2]))),
  ),
  sharesProbe({ ...CROWDS_AND_LONER, times: 450 }),
  sharesProbe({ points: CROWDS_IN_LINE, k: 2, times: 300 }),
  sharesProbe({ points: SIX.slice(0, 3), k: 1, times: 700 }),
  crowdProbe(
    call,
    NEAR_AND_FAR[2],
    (results) => results.filter(([[a], [b]]) => a + b < 4e9).length > 15,
  ),
  probeOf(freshDraws),
  probeOf(lightPoints),
];

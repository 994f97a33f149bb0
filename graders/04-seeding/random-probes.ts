import { describeCalls } from 'kmeans-kit';
import * as solution from '../../solutions/seeding';
import { isBeyondLuck, setsVary, sharesOf } from '../shared/chance';
import { onALine } from '../shared/rows';
import { basicProbes, crowdProbe, distinctSets, hasRepeat, reached, SIX } from './pick-probes';
import { lateRowsFit, LONG_LIST, manyNeighbours, ONE_OF_THREE, setOdds } from './random-checks';

const call = describeCalls(solution).randomCentroids;

const THREE = { ...ONE_OF_THREE, seed: 0 };
const FOUR = SIX.slice(0, 4);

export const randomProbes = [
  ...basicProbes(call),
  crowdProbe(call, { points: SIX, k: 4, times: 30 }, hasRepeat, { ifBroken: 'broken' }),
  crowdProbe(call, { points: SIX, k: 2, times: 10 }, (results) => distinctSets(results) === 1),
  crowdProbe(call, { points: FOUR, k: 1, times: 60 }, (results) => reached(FOUR, results)),
  // Six rows make 15 pairs, and only 6 of them are neighbours.
  crowdProbe(call, { points: SIX, k: 2, times: 60 }, (results) => distinctSets(results) <= 6),
  crowdProbe(call, { points: onALine(1, 1, 1, 5), k: 2, times: 20 }, hasRepeat),
  crowdProbe(call, THREE, (results) => sharesOf(results, setOdds(THREE)), { tolerance: 0.05 }),
  crowdProbe(call, LONG_LIST, (results) => {
    if (setsVary(results.map((picks) => picks.flat()))) return 'few sets';
    const { happened, chance } = manyNeighbours();
    const clumps = isBeyondLuck(results.filter(happened).length, results.length, chance);
    return lateRowsFit(results) ? 'uneven' : clumps;
  }),
];

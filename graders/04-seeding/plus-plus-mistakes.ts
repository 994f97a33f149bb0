import type { Diagnosis, Mistake } from 'kmeans-kit';
import { manhattanDistance } from '../../solutions/limits';
import { squaredDistance } from '../../solutions/lloyd';
import * as solution from '../../solutions/seeding';
import { fairIndex, stuckAfter } from '../shared/chance';
import { sum } from '../shared/lists';
import { basicMistakes, heaviest, type Picker } from './pick-mistakes';
import { nearest, plusPlus, unlessPicked, eitherWay, greedy } from './plus-plus-parts';
import { byTickets, ROUNDED_CHANCES } from './tickets';

const { pickWeighted } = solution;

const picksAgain: Diagnosis = {
  id: 'kpp-picks-again',
  name: 'giving a picked point another chance',
  explanation: 'its distance to the nearest pick is 0, so it should never come up again.',
  question: 'What do you see when you log the weights and the index that they lead to?',
};

const noChance: Diagnosis = {
  id: 'kpp-no-chance',
  name: 'leaving no chance in the later picks',
  explanation:
    'the first pick decides the rest, though every point with a weight should be possible.',
  question: 'How does `random` take part in the second pick?',
};

const farTooOften: Diagnosis = {
  id: 'kpp-far-too-often',
  name: 'favouring far points too strongly',
  explanation: 'a point’s chance should be its squared distance divided by the total of them all.',
  question: 'For the weights [1, 3], how often does your draw take the second?',
};

const notNearest: Diagnosis = {
  id: 'kpp-not-nearest',
  name: 'not measuring to the nearest pick',
  explanation: 'the second pick is right, but later ones land too close to those before.',
  question: 'With two picks made, a point has two distances. Which of them is its weight?',
};

export const plusPlusMistakes: Mistake<Picker>[] = [
  ...basicMistakes('kpp', (first) => plusPlus({ first })),
  {
    id: 'kpp-fixed-first',
    name: 'always starting from the same row',
    explanation: 'the first pick is a matter of chance too, with every row equally likely.',
    question: 'Where does the index of your first pick come from?',
    implementations: [plusPlus({ first: () => 0 })],
  },
  {
    id: 'kpp-weights-not-squared',
    name: 'weighing by the plain distance',
    explanation: 'far points are then picked too seldom.',
    question:
      'A point is three times as far away as another. How many times as likely should it be?',
    implementations: [plusPlus({ weigh: (distances) => Math.sqrt(nearest(distances)) })],
  },
  {
    id: 'kpp-weights-squared-twice',
    name: 'squaring a distance that is already squared',
    explanation: 'far points are then picked too often.',
    question: 'What does `squaredDistance` return, and what do you do to it?',
    implementations: [plusPlus({ weigh: (distances) => nearest(distances) ** 2 })],
    family: farTooOften,
  },
  {
    id: 'kpp-random-times-weight',
    name: 'giving each point a draw of its own',
    explanation: 'the largest of weight × random() is not a pick in proportion to the weights.',
    question: 'How many times should one pick call random()?',
    implementations: [
      plusPlus({
        choose: (weights, random) => heaviest(weights.map((weight) => weight * random())),
      }),
    ],
    family: farTooOften,
  },
  {
    id: 'kpp-other-distance',
    name: 'a distance that is not the straight line through all columns',
    explanation:
      'the chances are right for points with one column, but not for any number of them.',
    question: 'Which function of an earlier lesson already gives the squared distance?',
    implementations: [
      plusPlus({ distance: (a, b) => manhattanDistance(a, b) ** 2 }),
      plusPlus({ distance: (a, b) => squaredDistance(a.slice(0, 2), b) }),
    ],
  },
  {
    id: 'kpp-no-weighting',
    name: 'giving near and far points the same chance',
    explanation: 'the distances never reach the draw, so this is no better than a random start.',
    question: 'Do your weights differ from point to point, and does the draw use them?',
    implementations: eitherWay(() => 1),
    family: picksAgain,
  },
  {
    id: 'kpp-favours-near',
    name: 'favouring the points near a pick',
    explanation: 'the aim is to spread the picks out, so farther must mean likelier.',
    question: 'Does your weight grow or shrink with the distance?',
    implementations: [unlessPicked((distances) => 1 / nearest(distances))],
  },
  {
    id: 'kpp-roulette-off-by-one',
    name: 'taking the row next to the one that the draw hit',
    explanation: 'each row gets the chance of its neighbour.',
    question: 'When the running total passes the draw, which index has just been added?',
    implementations: [-1, 1].map((step) =>
      plusPlus({
        choose: (weights, random) =>
          Math.max(0, Math.min(weights.length - 1, pickWeighted(weights, random) + step)),
      }),
    ),
    family: picksAgain,
  },
  {
    id: 'kpp-index-of-shorter-list',
    name: 'drawing from a list that leaves out the picked rows',
    explanation: 'an index into that shorter list names another row of `points`.',
    question: 'Does weight i still belong to point i?',
    implementations: [
      plusPlus({ choose: (weights, random) => pickWeighted(weights.filter(Boolean), random) }),
    ],
    family: picksAgain,
  },
  {
    id: 'kpp-indices-as-points',
    name: 'measuring to a row’s number',
    explanation: 'an index says where a point stands in the list, and not where it lies.',
    question: 'Does your list of picks hold points or indices, and which does the distance need?',
    implementations: [
      (points, k, random) => {
        const rows = [fairIndex(random, points.length)];
        while (rows.length < k) {
          const weights = points.map(([x]) => nearest(rows.map((row) => (x - row) ** 2)));
          rows.push(pickWeighted(weights, random));
        }
        return rows.map((row) => points[row] as number[]);
      },
    ],
    family: picksAgain,
  },
  {
    id: 'kpp-always-farthest',
    name: 'always taking the farthest point',
    explanation: 'it should only be the likeliest. Otherwise an outlier is picked every time.',
    question: 'Which function turns weights into a pick by chance?',
    implementations: [plusPlus({ choose: heaviest })],
    family: noChance,
  },
  {
    id: 'kpp-threshold-not-scaled',
    name: 'comparing a number below 1 with the raw weights',
    explanation: 'the first row that has any weight then nearly always wins.',
    question: 'If the weights add up to 500, over what range should the draw be spread?',
    implementations: [
      plusPlus({
        choose: (weights, random) => pickWeighted(weights, () => random() / sum(weights)),
      }),
    ],
    family: noChance,
  },
  {
    id: 'kpp-one-draw',
    name: 'using one random number for all the picks',
    explanation: 'the first pick then all but decides the others.',
    question: 'How many times is random() called for k picks?',
    implementations: [
      (points, k, random) => solution.kMeansPlusPlus(points, k, stuckAfter(1, random)),
    ],
    family: noChance,
  },
  {
    id: 'kpp-draw-up-to-largest',
    name: 'spreading the draw over the largest weight only',
    explanation: 'the weights lie end to end, so the later rows are seldom reached.',
    question: 'With the weights [2, 3, 5], over what range should the draw be spread?',
    implementations: [
      plusPlus({
        choose: (weights, random) =>
          pickWeighted(weights, () => (random() * Math.max(...weights)) / sum(weights)),
      }),
    ],
  },
  {
    id: 'kpp-greedy',
    name: 'drawing several candidates and keeping the best',
    explanation: 'that is greedy k-means++. It is a fine method, but not the one asked for.',
    question: 'How many draws does the doc comment allow for one pick?',
    implementations: [2, 3, 5].map(greedy),
  },
  {
    id: 'kpp-one-centroid-only',
    name: 'measuring to just one of the picks',
    explanation: 'a point beside another pick then looks far away.',
    question: 'With two picks made, which of them does a point’s weight depend on?',
    implementations: [0, -1].flatMap((turn) => eitherWay((distances) => distances.at(turn)!)),
    family: notNearest,
  },
  {
    id: 'kpp-all-centroids',
    name: 'adding up the distances to the picks, or taking the largest',
    explanation: 'a point right beside one pick then gets a large weight from the others.',
    question:
      'With two picks made, which one distance says whether a point is already well served?',
    implementations: [sum, (distances: number[]) => Math.max(...distances)].flatMap(eitherWay),
    family: notNearest,
  },
  {
    id: 'kpp-picks-reordered',
    name: 'returning the picks in another order',
    explanation: 'they must come in the order of picking, with the evenly drawn one first.',
    question: 'At which end of the list does a new pick go, and is the list sorted afterwards?',
    implementations: [
      (...args) => solution.kMeansPlusPlus(...args).reverse(),
      (...args) => solution.kMeansPlusPlus(...args).sort((a, b) => a[0] - b[0]),
    ],
  },
  {
    id: 'kpp-finite-sentinel',
    name: 'starting the search for the nearest pick at a large number',
    explanation:
      'in large units every real distance is larger still, so all weights come out equal.',
    question: 'Which starting value is larger than any distance?',
    implementations: [1e9, Number.MAX_SAFE_INTEGER].map((large) =>
      plusPlus({ weigh: (distances) => Math.min(large, ...distances) }),
    ),
  },
  {
    id: 'kpp-rounded-chances',
    ...ROUNDED_CHANCES,
    implementations: byTickets.map((choose) => plusPlus({ choose })),
  },
  {
    id: 'kpp-draw-reused',
    name: 'using a random number for more than one pick',
    explanation: 'each pick may look fair alone, but one then says where the next will be.',
    question: 'Is random() called inside your loop over the picks, or before it?',
    implementations: [2, 3].map(
      (draws): Picker =>
        (points, k, random) =>
          solution.kMeansPlusPlus(points, k, stuckAfter(draws, random)),
    ),
  },
];

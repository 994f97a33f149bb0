import type { Mistake } from 'kmeans-kit';
import { manhattanDistance } from '../../solutions/limits';
import * as solution from '../../solutions/lloyd';
import { plainDistance } from '../shared/rows';
import { FINDS_NOTHING, sortedAsText } from '../shared/slips';
import { returnsInLoop } from '../shared/total-slips';

type Assign = typeof solution.assign;

const { squaredDistance } = solution;

/** Picks each label from the point's distances to the centroids. */
const choosing =
  (pick: (distances: number[]) => unknown, distance = squaredDistance): Assign =>
  (points, centroids) =>
    points.map((point) => pick(centroids.map((centroid) => distance(point, centroid))) as number);

const nearest = (distances: number[]): number => distances.indexOf(Math.min(...distances));

const lastNearest = (distances: number[]): number => distances.lastIndexOf(Math.min(...distances));

/** The usual scan, from a first guess at the distance that the nearest may never beat. */
const below = (sentinel: number, label: number): Assign =>
  choosing((distances) => (Math.min(...distances) < sentinel ? nearest(distances) : label));

const neverReset =
  (keepsLabel: boolean, firstLabel: number): Assign =>
  (points, centroids) => {
    let [label, shortest] = [firstLabel, Infinity];
    return points.map((point) => {
      if (!keepsLabel) label = firstLabel;
      centroids.forEach((centroid, c) => {
        const distance = squaredDistance(point, centroid);
        if (distance < shortest) [label, shortest] = [c, distance];
      });
      return label;
    });
  };

export const assignMistakes: Mistake<Assign>[] = [
  {
    id: 'assign-farthest',
    name: 'picking the farthest centroid',
    explanation: 'the comparison points the wrong way.',
    question: 'Should a new distance win when it is larger, or when it is smaller?',
    implementations: [choosing((distances) => distances.indexOf(Math.max(...distances)))],
  },
  {
    id: 'assign-best-not-reset',
    name: 'keeping one shortest distance for all points',
    explanation: 'a later point has to beat an earlier point’s record, and often cannot.',
    question: 'When a new point’s turn begins, what should the shortest distance so far be?',
    implementations: [neverReset(true, 0), neverReset(false, 0), neverReset(false, -1)],
  },
  {
    id: 'assign-best-not-updated',
    name: 'remembering the better index but not its distance',
    explanation: 'each centroid is compared with the first one, not with the best so far.',
    question: 'When you find a nearer centroid, which two things have changed?',
    edit: ['shortest = distance;', 'if (c === 0) shortest = distance;'],
  },
  {
    id: 'assign-compares-previous',
    name: 'comparing each centroid with the one before it',
    explanation: 'the centroids come in no order, so only the best so far is worth comparing with.',
    question: 'With the distances 1, 9, 4 and then 5, 9, 1, which index do you pick?',
    implementations: [
      choosing((all) => all.findLastIndex((d, c) => c === 0 || d < all[c - 1])),
      choosing((all) => all.findIndex((d, c) => !(all[c + 1] < d))),
    ],
  },
  {
    id: 'assign-forgets-best',
    name: 'going back to centroid 0 whenever another is no nearer',
    explanation: 'the best so far is thrown away.',
    question: 'When a centroid does not win, what should become of the label?',
    implementations: [choosing((all) => all.reduce((best, d, c) => (d < all[best] ? c : 0), 0))],
  },
  {
    id: 'assign-always-last',
    name: 'letting every centroid win in turn',
    explanation: 'every point ends up with the last centroid.',
    question: 'Does the distance to beat ever go down, and is the label set only when it does?',
    implementations: [choosing((distances) => distances.length - 1)],
  },
  {
    id: 'assign-nothing-wins',
    name: 'a search that always ends at index 0',
    explanation:
      'either no centroid ever wins, or the distances are sorted before their index is read.',
    question: 'Does your loop run, and can a real distance beat the one that it starts with?',
    implementations: [below(0, 0)],
  },
  { ...FINDS_NOTHING, implementations: [below(0, -1)] },
  {
    id: 'assign-stops-at-first-better',
    name: 'stopping at the first centroid that is nearer',
    explanation: 'a later one may be nearer still.',
    question: 'With the distances 9, 4 and 1, how many of them does your loop look at?',
    edit: ['nearest = c;', 'if (c > 0) return c;'],
  },
  {
    id: 'assign-centroids-by-point-count',
    name: 'counting the centroids with the number of points',
    explanation: 'the search then runs past the last centroid, or stops short of it.',
    question: 'Which list’s length ends your inner loop?',
    edit: ['c < centroids.length', 'c < points.length'],
  },
  {
    id: 'assign-finite-sentinel',
    name: 'starting the search from a big number',
    explanation: 'with large units, every real distance is bigger still.',
    question: 'Which value in JavaScript is larger than every number?',
    implementations: [below(1e9, 0), below(Number.MAX_SAFE_INTEGER, -1)],
  },
  {
    id: 'assign-skips-first-centroid',
    name: 'never measuring to centroid 0',
    explanation: 'the search starts at index 1, with nothing in hand for index 0.',
    question: 'Where does the distance to centroid 0 come in?',
    implementations: [choosing((distances) => 1 + nearest(distances.slice(1)))],
  },
  {
    id: 'assign-skips-last-centroid',
    name: 'never measuring to the last centroid',
    explanation: 'the search ends one step early.',
    question: 'With three centroids, which indices does your loop visit?',
    implementations: [choosing((distances) => nearest(distances.slice(0, -1)))],
  },
  {
    id: 'assign-two-centroids-only',
    name: 'assuming two centroids',
    explanation: 'there can be any number of them.',
    question: 'What tells you how many centroids there are?',
    implementations: [choosing((distances) => nearest(distances.slice(0, 2)))],
  },
  {
    id: 'assign-counts-from-one',
    name: 'numbering the centroids from 1',
    explanation: 'a label is an index, and indices start at 0.',
    question: 'Which label makes centroids[label] the first centroid?',
    implementations: [choosing((distances) => nearest(distances) + 1)],
  },
  {
    ...returnsInLoop('point'),
    implementations: [([first], centroids) => solution.assign([first], centroids)],
  },
  {
    id: 'assign-index-of-point',
    name: 'remembering the point’s index in place of the centroid’s',
    explanation: 'point i always gets the label i.',
    question: 'Which of your two indices counts the centroids?',
    implementations: [(points) => [...points.keys()]],
  },
  {
    id: 'assign-returns-distance',
    name: 'returning the shortest distance',
    explanation: 'a label says which centroid is nearest, not how near it is.',
    question: 'Besides the shortest distance, what must you remember?',
    implementations: [choosing((distances) => Math.min(...distances))],
  },
  {
    id: 'assign-returns-centroid',
    name: 'returning the nearest centroid itself',
    explanation: 'a label is the centroid’s index.',
    question: 'Where in the list did you find that centroid?',
    implementations: [
      (points, centroids) => solution.assign(points, centroids).map((c) => centroids[c] as never),
    ],
  },
  {
    id: 'assign-swapped-roles',
    name: 'finding the nearest point of each centroid',
    explanation: 'it is the points that need labels.',
    question: 'How long should the result be?',
    implementations: [(points, centroids) => solution.assign(centroids, points)],
  },
  {
    id: 'assign-manhattan',
    name: 'measuring along a street grid',
    explanation: 'adding absolute differences can pick another centroid than a straight line does.',
    question: 'Which function of this lesson already measures the right way?',
    implementations: [choosing(nearest, manhattanDistance)],
  },
  {
    id: 'assign-rounded-distances',
    name: 'rounding the distances',
    explanation: 'two that differ then look equal, and in small units they all do.',
    question: 'Does a comparison need any rounding?',
    implementations: [Math.round, Math.floor].flatMap((round) =>
      [squaredDistance, plainDistance].flatMap((distance) =>
        [nearest, lastNearest].map((pick) => choosing((all) => pick(all.map(round)), distance)),
      ),
    ),
  },
  {
    id: 'assign-label-in-inner-loop',
    name: 'giving a label each time that a centroid wins',
    explanation: 'a point gets one label, once all the centroids have had their turn.',
    question: 'Inside which of your two loops does the list of labels grow?',
    implementations: [
      (points, centroids) =>
        choosing((all) => [...all.keys()].filter((c) => all[c] < Math.min(...all.slice(0, c))))(
          points,
          centroids,
        ).flat(),
    ],
  },
  {
    id: 'assign-tie-joins-both',
    name: 'giving a label for every centroid in a tie',
    explanation: 'there are then more labels than points.',
    question: 'How many labels does a point get when two centroids are equally near?',
    implementations: [
      (points, centroids) =>
        choosing((distances) =>
          [...distances.keys()].filter((c) => distances[c] === Math.min(...distances)),
        )(points, centroids).flat(),
    ],
  },
  {
    id: 'js-for-in-strings',
    name: 'taking the label from a for…in loop',
    explanation: 'its keys are text, and "1" is not the number 1.',
    question: 'Which kind of loop counts with numbers?',
    implementations: [
      choosing((distances) => String(nearest(distances))),
      choosing((distances) => nearest(distances) && String(nearest(distances))),
    ],
  },
  {
    id: 'js-falsy-zero-best',
    name: 'treating a best of 0 as "none yet"',
    explanation: '`!0` is true, so a distance or an index of 0 gets thrown away.',
    question: 'How can you tell "nothing found yet" from a real 0?',
    implementations: [
      choosing((all) => all.reduce((best, d, c) => (!all[best] || d < all[best] ? c : best), 0)),
    ],
  },
  {
    id: 'js-sort-as-text',
    name: 'sorting the distances as text',
    explanation: 'without a comparison function, `sort` puts 10 before 9.',
    question: 'Do you need to sort at all to find the smallest?',
    implementations: [squaredDistance, plainDistance].map((distance) =>
      choosing((distances) => distances.indexOf(sortedAsText(distances)[0]), distance),
    ),
  },
];

import {
  argumentsUnchanged,
  chanceFromRandom,
  describeCalls,
  exercise,
  isAlike,
  seeded,
  slow,
  words,
} from 'kmeans-kit';
import * as solution from '../../solutions/palette';
import { followsSeed, patternOf } from '../shared/by-seed';
import { eachCall, manyCalls, withSeeds } from '../shared/chance';
import { centroidsFit } from '../shared/judges';
import { upTo } from '../shared/lists';
import { checkInParts, part, type Part } from '../shared/parts';

const student = describeCalls(solution);

const copies = (count: number, colour: number[]): number[][] => upTo(count).map(() => colour);
const sorted = (palette: number[][]): number[][] => palette.toSorted((a, b) => a[0] - b[0]);

/** Pictures whose palette is the same on every seed, but for its order. */
const always = (pixels: number[][], palette: number[][]): Part =>
  part({
    given: [slow(2000, withSeeds({}))],
    call: ({ seed }) =>
      manyCalls(2, seed, (random) => student.choosePalette(pixels, palette.length, random)),
    judge: (results) =>
      eachCall(results, (result) =>
        isAlike(sorted(result), sorted(palette))
          ? undefined
          : { message: 'These are not the right colours, in any order.', expected: palette },
      ),
  });

// The means are 10.25 and 10.75. That of 5,000 draws strays by 0.006, and never by 0.25.
const SHADES = [...copies(3, [10, 11, 200]), [11, 10, 200]];
const rounds = always(SHADES, [[10, 11, 200]]);

// k-means++ never picks a colour twice, so with k colours it picks each, however rare.
const [WALL, ...SPOTS] = [
  [200, 190, 170],
  [0, 0, 255],
  [30, 120, 40],
  [255, 0, 0],
];
const findsRare = always([...copies(300, WALL), ...SPOTS], [WALL, ...SPOTS]);
const findsTwo = always([WALL, SPOTS[0], WALL], [WALL, SPOTS[0]]);

const CORNERS = upTo(8).map((bits) => [1, 2, 4].map((bit) => (bits & bit ? 240 : 0)));

/** In each channel, the mean of 5,000 draws has a deviation of 1.7, so 14 is eight of those. */
const averages = part({
  given: [slow(2000, withSeeds({}))],
  call: ({ seed }) => student.choosePalette(CORNERS, 1, seeded(seed)),
  judge: (palette) =>
    centroidsFit(palette, 1, 3) ??
    (palette[0].every((x) => Number.isInteger(x) && Math.abs(x - 120) <= 14)
      ? undefined
      : {
          message: 'A single colour should be close to the mean of the pixels, in whole numbers.',
          expected: words('about [[120, 120, 120]]'),
        }),
});

const bySeed = followsSeed(9, (random) => student.choosePalette(CORNERS, 1, random));

export const paletteExercise = exercise(solution.choosePalette, {
  returns: [['number']],
  uses: ['miniBatchKMeans'],
  rules: [argumentsUnchanged, chanceFromRandom],
  checks: [
    checkInParts(
      { id: 'palette', title: 'finds k whole-numbered colours by mini-batch k-means', points: 2 },
      findsTwo,
      rounds,
      findsRare,
      averages,
      bySeed,
    ),
  ],
  probes: [patternOf(findsTwo, rounds, findsRare, averages, bySeed)],
  mistakes: [
    {
      name: 'leaving the colours unrounded',
      explanation: 'a mean has fractions, but a screen takes whole numbers.',
      question: 'Is each of a colour’s three numbers rounded?',
      edit: ['colour.map(Math.round)', 'colour'],
    },
    {
      name: 'rounding in one direction',
      explanation: '10.25 belongs at 10, and 10.75 at 11.',
      question: 'Which of `Math.floor`, `Math.ceil` and `Math.round` finds the nearest?',
      edit: ['Math.round', 'Math.floor', 'Math.ceil'],
    },
    {
      name: 'a start that can miss a rare colour',
      explanation: 'k-means++ on all the pixels finds a small patch that is unlike the rest.',
      question: 'Where do your first k colours come from?',
      edit: ['kMeansPlusPlus(pixels, k, random)', 'pixels.slice(0, k)'],
    },
    {
      name: 'a palette that is not from random batches',
      explanation: 'it comes out the same on every seed, as that of the full `kMeans` would.',
      question: 'Do you call `miniBatchKMeans`, and does it get `random`?',
      edit: [
        'miniBatchKMeans(pixels, kMeansPlusPlus(pixels, k, random), random)',
        'miniBatchStep(pixels, kMeansPlusPlus(pixels, k, random), Array(k).fill(0)).centroids',
      ],
    },
  ],
});

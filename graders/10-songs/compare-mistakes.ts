import { isAlike, probe, type Mistake, type Probe, type Source } from 'kmeans-kit';
import { adjustedRandIndex, matchedAccuracy } from '../../solutions/iris';
import { fitMinMax, fitStandard, transform } from '../../solutions/scaling';
import { kMeans } from '../../solutions/seeding';
import { silhouetteScore } from '../../solutions/silhouette';
import { inlierRows, type compareScalings } from '../../solutions/songs';
import type { Song, Verdict } from '../../solutions/types';
import { distinctCount } from '../shared/arbitraries';
import { noFit, type Fit } from '../shared/fits';
import { partitionOf, samePartition } from '../shared/judges';
import { samePlaces } from '../shared/labelings';
import { upTo } from '../shared/lists';
import { FEW_RESTARTS, NOT_SCALED, wrongScaler } from '../shared/project-mistakes';
import { BY_POSITION, readInOrder } from '../shared/records';
import {
  byHand,
  callCompare,
  from,
  genreLast,
  genresOf,
  pointsOf,
  restarts,
  SIDES,
  type Side,
} from './compare-checks';
import { FIELDS, playlists, pointOf, type Playlist } from './compare-inputs';

type Compare = typeof compareScalings;

const on = (
  given: Source<Playlist & { seed: number }>,
  observe: (verdict: Verdict, playlist: Playlist) => unknown,
): Probe =>
  probe({
    given: [given],
    call: (input) => callCompare(input),
    observe: (result, playlist) => SIDES.map((side) => observe(result[side], playlist)),
  });

const sixGenres = from(playlists(6));

export const compareProbes = [
  on(byHand, ({ labels }) => [labels.length, distinctCount(labels)]),
  on(sixGenres, ({ labels }) => distinctCount(labels)),
  on(byHand, ({ labels, silhouette }) => [partitionOf(labels), silhouette]),
  // What cluster numbers score straight against genre numbers is luck, so note only that they did.
  on(sixGenres, ({ labels, accuracy }, { songs }) =>
    isAlike(accuracy, samePlaces(labels, genresOf(songs))) ? 'unmatched' : accuracy,
  ),
  probe({
    given: [byHand],
    call: (input) => callCompare(input),
    observe: ({ raw, scaled }) => isAlike(raw.accuracy, scaled.accuracy),
  }),
  probe({
    given: [genreLast],
    call: (input) => callCompare(input),
    observe: ({ scaled }, playlist) => !samePartition(scaled.labels, playlist.scaled),
    ifBroken: false,
  }),
  ...restarts.probes,
];

/** One of the two clusterings, with all that a mark could be taken from. */
interface Run {
  labels: number[];
  genres: number[];
  side: Side;
  spaces: Record<Side, number[][]>;
}

interface Variation {
  keep?(songs: readonly Song[]): readonly Song[];
  columns?(point: number[], genre: number): number[];
  fit?: Fit;
  k?(songs: readonly Song[]): number;
  starts?: number;
  silhouette?(run: Run): number;
  accuracy?(labels: number[], genres: number[]): number;
}

const using =
  ({
    keep = (songs) => songs,
    columns = (point) => point,
    fit = fitStandard,
    k = (songs) => distinctCount(genresOf(songs)),
    starts,
    silhouette = ({ spaces, side, labels }) => silhouetteScore(spaces[side], labels),
    accuracy = matchedAccuracy,
  }: Variation): Compare =>
  (all, random) => {
    const songs = keep(all);
    const genres = genresOf(songs);
    const points = songs.map((song, i) => columns(pointOf(song), genres[i]));
    const spaces = { raw: points, scaled: transform(points, fit(points)) };
    const [raw, scaled] = SIDES.map((side) => {
      const { labels } = kMeans(spaces[side], k(all), random, starts);
      return {
        labels,
        silhouette: silhouette({ labels, genres, side, spaces }),
        accuracy: accuracy(labels, genres),
      };
    });
    return { raw, scaled };
  };

const rearranging =
  (change: (raw: Verdict, scaled: Verdict) => [Verdict, Verdict]): Compare =>
  (songs, random) => {
    const right = using({})(songs, random);
    const [raw, scaled] = change(right.raw, right.scaled);
    return { raw, scaled };
  };

export const compareMistakes: Mistake<Compare>[] = [
  { ...NOT_SCALED, implementations: [using({ fit: noFit })] },
  { ...wrongScaler('standard'), implementations: [using({ fit: fitMinMax })] },
  {
    id: 'compare-raw-is-scaled',
    name: 'a `raw` verdict that comes from the scaled points',
    explanation: '`raw` is for the numbers as they are.',
    question: 'Which points go into each of your two runs, and under which name do you return it?',
    implementations: [
      rearranging((raw, scaled) => [scaled, raw]),
      rearranging((_, scaled) => [scaled, scaled]),
    ],
  },
  {
    id: 'encode-target-as-feature',
    name: 'putting the genre among the numbers',
    explanation: 'k-means then gets to see the answer that it is marked against.',
    question: 'How many numbers does each of your points have?',
    implementations: [using({ columns: (point, genre) => [...point, genre] })],
  },
  {
    id: 'project-wrong-columns',
    name: 'leaving out one of the five numbers',
    explanation: 'popularity, danceability, acousticness, loudness and energy all count.',
    question: 'Which fields of a song go into its point?',
    implementations: upTo(5).map((j) => using({ columns: (point) => point.toSpliced(j, 1) })),
  },
  {
    ...BY_POSITION,
    implementations: [
      (songs, random) =>
        using({})(
          songs.map((each) => readInOrder(each, ['genre', ...FIELDS])),
          random,
        ),
    ],
  },
  {
    id: 'compare-drops-songs',
    name: 'leaving songs out',
    explanation: 'here every song gets a label, even an outlier or one that nobody plays.',
    question: 'How long should `labels` be?',
    implementations: [
      using({ keep: (songs) => inlierRows(songs.map(pointOf)).map((i) => songs[i]) }),
      using({ keep: (songs) => songs.filter(({ popularity }) => popularity > 0) }),
    ],
  },
  {
    id: 'project-fixed-k',
    name: 'the same k for all data',
    explanation: 'other songs have another number of genres.',
    question: 'How can you count the distinct genres?',
    implementations: [2, 3, 5].map((k) => using({ k: () => k })),
  },
  {
    id: 'compare-labels-reused',
    name: 'labels from the raw points in both verdicts',
    explanation: 'the silhouette is taken on the scaled points, but they were never clustered.',
    question: 'Which points go to `kMeans` the second time, and which labels do you return?',
    implementations: [
      (songs, random) => {
        const { raw } = using({})(songs, random);
        return {
          raw,
          scaled: { ...raw, silhouette: silhouetteScore(pointsOf(songs, 'scaled'), raw.labels) },
        };
      },
    ],
  },
  {
    id: 'compare-k-off-by-one',
    name: 'one cluster fewer than there are genres',
    explanation: 'codes start at 0, so the highest code is not their number.',
    question: 'With the codes 0, 1 and 2, what is k?',
    implementations: [using({ k: (songs) => Math.max(...genresOf(songs)) })],
  },
  {
    id: 'compare-silhouette-space',
    name: 'measuring both silhouettes on the same points',
    explanation: 'each clustering is to be judged in the space in which it was found.',
    question: 'In each run, do `kMeans` and `silhouetteScore` get the very same points?',
    implementations: SIDES.map((side) =>
      using({ silhouette: ({ spaces, labels }) => silhouetteScore(spaces[side], labels) }),
    ),
  },
  {
    id: 'compare-silhouette-of-genres',
    name: 'taking the silhouette of the genres',
    explanation: 'the silhouette says how tidy your clusters are. It knows nothing of genres.',
    question: 'Which labels do you give to `silhouetteScore`?',
    implementations: [
      using({ silhouette: ({ spaces, side, genres }) => silhouetteScore(spaces[side], genres) }),
    ],
  },
  {
    id: 'compare-marks-swapped',
    name: 'swapping the silhouette and the accuracy',
    explanation: 'both numbers are right, but each stands under the other’s name.',
    question: 'Which function’s result goes into which field?',
    implementations: [
      rearranging((raw, scaled) => [
        { ...raw, silhouette: raw.accuracy, accuracy: raw.silhouette },
        { ...scaled, silhouette: scaled.accuracy, accuracy: scaled.silhouette },
      ]),
    ],
  },
  {
    id: 'agree-raw-ids',
    name: 'comparing cluster numbers straight with genre numbers',
    explanation: 'k-means numbers its clusters by chance.',
    question: 'Which function of the iris lesson finds the best pairing first?',
    implementations: [using({ accuracy: samePlaces })],
  },
  {
    id: 'compare-accuracy-is-index',
    name: 'giving the adjusted Rand index as the accuracy',
    explanation: 'it measures agreement too, but it is not a share of the songs.',
    question: 'Which function does the doc comment name for `accuracy`?',
    implementations: [using({ accuracy: adjustedRandIndex })],
  },
  {
    id: 'compare-accuracy-reused',
    name: 'giving both verdicts the same accuracy',
    explanation: 'each has labels of its own to compare with the genres.',
    question: 'Which labels go to `matchedAccuracy` the second time?',
    implementations: [rearranging((raw, scaled) => [raw, { ...scaled, accuracy: raw.accuracy }])],
  },
  { ...FEW_RESTARTS, implementations: [using({ starts: 1 }), using({ starts: 10 })] },
];

import {
  check,
  describeCalls,
  fc,
  seeded,
  type Call,
  type Check,
  type Judgement,
  type Source,
} from 'kmeans-kit';
import { songRecords } from '../../datasets/songs';
import { matchedAccuracy } from '../../solutions/iris';
import { fitStandard, transform } from '../../solutions/scaling';
import { silhouetteScore } from '../../solutions/silhouette';
import * as solution from '../../solutions/songs';
import type { Song } from '../../solutions/types';
import { distinctCount } from '../shared/arbitraries';
import type { Blobs } from '../shared/blobs';
import { each, equals, labelsAreNearest, labelsFit } from '../shared/judges';
import { moved, NEEDS_RESTARTS, twelveIn } from '../shared/layouts';
import { findsGroups, meansOf, restartsOf, roomy, withSeed } from '../shared/projects';
import {
  GENRE_LAST,
  MESSY,
  playlistOf,
  playlists,
  pointOf,
  THREE_GENRES,
  TWO_GENRES,
  type Playlist,
} from './compare-inputs';

export type Comparison = ReturnType<typeof solution.compareScalings>;
export type Side = keyof Comparison;
type Songs = { songs: Song[] };

const student = describeCalls(solution);

export const SIDES: Side[] = ['raw', 'scaled'];

export const callCompare = ({ songs, seed }: Songs & { seed: number }): Call<Comparison> =>
  student.compareScalings(songs, seeded(seed));

export const genresOf = (songs: readonly Song[]): number[] =>
  solution.encodeLabels(songs.map(({ genre }) => genre)).codes;

export function pointsOf(songs: readonly Song[], side: Side): number[][] {
  const points = songs.map(pointOf);
  return side === 'raw' ? points : transform(points, fitStandard(points));
}

const inSide = (side: Side, failure: Judgement): Judgement =>
  failure && { ...failure, message: `In ${side}.labels: ${failure.message}` };

function groupsFit(result: Comparison, playlist: Playlist, side: Side): Judgement {
  const [{ labels }, k] = [result[side], distinctCount(playlist[side])];
  const data = { points: [], labels: playlist[side], k };
  return inSide(
    side,
    findsGroups(labels, data, 'the number of genres is') ?? labelsFit(labels, labels.length, k),
  );
}

/** Marks are judged by the labels beside them, so wrong clusters cost only once. */
function marksFit(
  result: Comparison,
  { songs }: Songs,
  mark: 'silhouette' | 'accuracy',
): Judgement {
  return each(SIDES, (side) => {
    const { labels } = result[side];
    const mismatch = labelsFit(labels, songs.length, 6);
    if (mismatch) return inSide(side, mismatch);
    if (distinctCount(labels) < 2)
      return inSide(side, { message: 'All songs are in one cluster.' });
    const expected =
      mark === 'accuracy'
        ? matchedAccuracy(labels, genresOf(songs))
        : silhouetteScore(pointsOf(songs, side), labels);
    return equals(result[side][mark], expected, `${side}.${mark}`);
  });
}

/** Real-looking songs have many clusterings that are about as good, so any resting state will do. */
function isAtRest(result: Comparison, { songs }: Songs, side: Side): Judgement {
  const [{ labels }, points] = [result[side], pointsOf(songs, side)];
  return inSide(
    side,
    labelsFit(labels, songs.length, 3) ??
      labelsAreNearest(points, labels, meansOf(points, labels, 3)),
  );
}

const someSongs = (): Songs => ({ songs: songRecords().filter((_, i) => i % 4 === 0) });

export const from = <T extends Songs>(
  ...inputs: fc.Arbitrary<T>[]
): Source<T & { seed: number }> => ({
  arbitraries: inputs.map(withSeed),
});

export const byHand = from(...[TWO_GENRES, THREE_GENRES, MESSY].map((each) => fc.constant(each)));
export const genreLast = from(fc.constant(GENRE_LAST));
const generated = roomy(from(playlists(2), playlists(4), playlists(6)), 1);

function compareCheck(
  id: string,
  title: string,
  judge: (result: Comparison, playlist: Playlist) => Judgement,
): Check {
  return check<Playlist & { seed: number }, Call<Comparison>>({
    id,
    title,
    points: 1,
    given: [byHand, genreLast, generated],
    call: callCompare,
    judge,
  });
}

const inSongUnits = (data: Blobs): Playlist =>
  playlistOf(
    moved(data, ([x]) => [x / 4, x / 1000, x / 1000, -x / 50, x / 1000]),
    data.labels,
  );

const stubborn = inSongUnits(NEEDS_RESTARTS);

export const restarts = restartsOf(
  'compare-restarts',
  (random) => student.compareScalings(stubborn.songs, random),
  (result) => each(SIDES, (side) => groupsFit(result, stubborn, side)),
  {
    call: (k, random) => student.compareScalings(inSongUnits(twelveIn(k)).songs, random),
    centroids: (k) => SIDES.length * k,
  },
);

export const compareChecks = [
  compareCheck(
    'compare-raw',
    'clusters the five numbers as they are, one cluster a genre',
    (result, playlist) => groupsFit(result, playlist, 'raw'),
  ),
  compareCheck('compare-scaled', 'clusters them again, standard scaled', (result, playlist) =>
    groupsFit(result, playlist, 'scaled'),
  ),
  compareCheck(
    'compare-silhouette',
    'gives each silhouette in the space that was clustered',
    (result, playlist) => marksFit(result, playlist, 'silhouette'),
  ),
  compareCheck('compare-accuracy', 'gives each accuracy against the genres', (result, playlist) =>
    marksFit(result, playlist, 'accuracy'),
  ),
  check({
    id: 'compare-songs',
    title: 'compares the two on songs from the lesson',
    points: 1,
    given: [roomy(from(fc.constant(0).map(someSongs)), 3)],
    call: callCompare,
    judge: (result, input) =>
      each(SIDES, (side) => isAtRest(result, input, side)) ??
      marksFit(result, input, 'silhouette') ??
      marksFit(result, input, 'accuracy'),
  }),
  restarts.check,
];

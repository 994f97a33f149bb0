import {
  cases,
  check,
  count,
  describeCalls,
  fc,
  seeded,
  show,
  slow,
  type Call,
  type Check,
  type Judgement,
  type Seeded,
  type Source,
} from 'kmeans-kit';
import * as solution from '../../solutions/cancer';
import { distinctCount } from '../shared/arbitraries';
import { blobs, type Blobs } from '../shared/blobs';
import { each } from '../shared/judges';
import {
  CORNER,
  disguised,
  FLAT,
  layout,
  LOPSIDED,
  NEEDS_RESTARTS,
  NINE_GROUPS,
  REPEATS,
  scalerMatters,
} from '../shared/layouts';
import { restartsOf, roomy, withSeed } from '../shared/projects';
import {
  heldOut,
  mixedClasses,
  ownClasses,
  realCancer,
  rowByRow,
  scattered,
  tinyHeldOut,
  withMixedClasses,
  type HeldOut,
} from './predict-inputs';

const student = describeCalls(solution);

export const callPredict = ({ train, truth, test, k }: HeldOut, random: Seeded): Call<number[]> =>
  student.predictHeldOut(train, truth, test, k, random);

/** One cluster, or one for each row, can be found without a draw. */
export const needsChance = ({ args: [train, , , k] }: Call): boolean =>
  Number(k) > 1 && Number(k) < distinctCount(train as number[][]);

function predictsRight(actual: number[], { test, expected }: HeldOut): Judgement {
  const failure =
    actual.length === test.length
      ? each(expected, (known, i) =>
          actual[i] === known
            ? undefined
            : {
                message: `Test row ${i} got the class ${show(actual[i])}, but should get ${known}.`,
              },
        )
      : {
          message: `It gave ${count(actual.length, 'class', 'classes')} for ${count(test.length, 'test row')}.`,
        };
  return failure && { ...failure, expected };
}

/** The inputs are made when they are first needed, so that importing the grader costs nothing. */
export const made = (...makers: (() => HeldOut)[]): Source<HeldOut & { seed: number }> => ({
  arbitraries: makers.map((make) => withSeed(fc.constant(0).map(make))),
});

export const spread = (data: Blobs, rows: number) => (): HeldOut =>
  heldOut(data, ownClasses(data), scattered(data, rows, 1));

export const mixed = (data: Blobs, rows: number) => (): HeldOut =>
  heldOut(data, mixedClasses(data, [7, 4]), scattered(data, rows, 2));

/** One column of one-digit numbers. */
const onLine = (groups: string[], truth: number[], test: number[]) => (): HeldOut =>
  heldOut(
    layout(...groups),
    truth,
    test.map((x) => [x]),
  );

const predictCheck = (
  id: string,
  title: string,
  points: number,
  given: Source<HeldOut & { seed: number }>[],
): Check =>
  check({
    id,
    title,
    points,
    given,
    call: (input) => callPredict(input, seeded(input.seed)),
    judge: (classes, input) => predictsRight(classes, input),
  });

const stubborn = (): HeldOut =>
  heldOut(NEEDS_RESTARTS, ownClasses(NEEDS_RESTARTS), NEEDS_RESTARTS.points.toReversed());

export const restarts = restartsOf(
  'predict-restarts',
  (random) => callPredict(stubborn(), random),
  (classes) => predictsRight(classes, stubborn()),
  { call: (k, random) => callPredict({ ...stubborn(), k }, random), centroids: (k) => k },
);

export const predictChecks = [
  predictCheck('predict-names', 'gives each test row the name of its nearest cluster', 3, [
    made(
      onLine(['1 2', '8 9'], [7, 7, 4, 4], [9, 1, 8]),
      onLine(['0 1 2', '9'], [4, 7, 7, 4], [0, 9]),
      onLine(['0', '4 5', '9'], [7, 4, 4, 7], [0, 5, 9]),
      onLine(['1 2 9'], [3, 5, 5], [1, 9]),
      onLine(['0 1', '8 9'], [1, 1, 0, 0], [9, 0]),
    ),
    roomy(
      cases(
        5,
        withSeed(
          withMixedClasses(blobs({ k: [2, 6], columns: [1, 1] }), ({ points }) =>
            points.toReversed(),
          ),
        ),
      ),
    ),
  ]),
  predictCheck('predict-scaling', 'scales all rows with a min-max scaler of `train` alone', 3, [
    made(
      () =>
        rowByRow(
          [
            [0, 0],
            [9, 1],
          ],
          [7, 4],
          [[3, 1]],
        ),
      () =>
        rowByRow(
          [
            [0, 0],
            [2, 2],
          ],
          [7, 4],
          [
            [9, -1],
            [0, 1],
          ],
        ),
      () =>
        rowByRow(
          [
            [0, 0],
            [0, 1],
            [2, 2],
          ],
          [7, 4, 5],
          [[6, -3]],
        ),
      () => rowByRow([[1], [2]], [7, 4], [[3], [9]]),
    ),
    cases(20, withSeed(tinyHeldOut)),
    made(...[...LOPSIDED, ...scalerMatters('minMax')].map((data) => spread(data, 40))),
  ]),
  predictCheck('predict-any', 'works for any k, columns and classes', 1, [
    roomy(made(mixed(CORNER, 14), mixed(FLAT, 8), mixed(REPEATS, 8), spread(NINE_GROUPS, 40))),
    roomy(
      cases(4, withSeed(withMixedClasses(blobs({ k: [3, 6], columns: [3, 5] }).chain(disguised)))),
    ),
  ]),
  predictCheck('predict-cancer', 'gets 135 of the 143 held-out tumours right', 2, [
    // 25 runs on 426 rows of 30 columns took one correct style 4 s.
    slow(15_000, made(realCancer)),
  ]),
  restarts.check,
];

import {
  check,
  seeded,
  type Call,
  type Check,
  type Judgement,
  type Seeded,
  type Source,
} from 'kmeans-kit';
import { blobs, type Blobs } from './blobs';
import { withSeeds } from './chance';
import type { Heading } from './exact';
import type { Scaling } from './fits';
import {
  CORNER,
  disguised,
  FLAT,
  LOPSIDED,
  moved,
  NEEDS_RESTARTS,
  NESTED,
  NINE_GROUPS,
  REPEATS,
  scalerMatters,
  STEEP_END,
  twelveIn,
} from './layouts';
import { findsGroups, jobs, restartsOf, type Job } from './projects';
import { reordered } from './records';

/** A function that scales two columns, finds k by the elbow, and reports centres in the old units. */
export interface ElbowProject<Result extends { labels: number[] }> {
  /** Starts the id of each check. */
  id: string;
  scaling: Scaling;
  /** Describes the call on records that hold these points. */
  call(points: number[][], random: Seeded): Call<Result>;
  /** The centres that the labels are indices into. */
  centresOf(result: Result): number[][];
}

export const callOf =
  <Result extends { labels: number[] }>({ call }: ElbowProject<Result>) =>
  ({ points, seed, isReordered }: Job): Call<Result> => {
    const made = call(points, seeded(seed));
    const [records, random] = made.args as [object[], Seeded];
    return isReordered ? { ...made, args: [records.map(reordered), random] } : made;
  };

export const REORDERED = { ...CORNER, isReordered: true };

export const findsElbowGroups = (labels: readonly number[], data: Blobs): Judgement =>
  findsGroups(labels, data, 'the elbow of the scaled points is at k =');

/** Small, and with no extra time, so that an endless loop is soon reported. */
export const firstJob: Source<Job> = withSeeds(CORNER);

export const otherKs: Source<Job>[] = [
  jobs(REPEATS, STEEP_END, FLAT, disguised(NESTED)),
  jobs(blobs({ k: [5, 6], columns: [2, 2] }), disguised(NINE_GROUPS)),
];

export const scalingJobs = (scaling: Scaling): Source<Job> =>
  jobs(...LOPSIDED, ...scalerMatters(scaling));

export function elbowRestarts<Result extends { labels: number[] }>(
  project: ElbowProject<Result>,
): ReturnType<typeof restartsOf> {
  const data = moved(NEEDS_RESTARTS, ([x]) => [x, x]);
  return restartsOf(
    `${project.id}-restarts`,
    (random) => project.call(data.points, random),
    ({ labels }) => findsElbowGroups(labels, data),
    // The curve asks for 1 + 2 + … + 10 centroids.
    { call: (k, random) => project.call(twelveIn(k).points, random), centroids: (k) => 55 + k },
  );
}

/** A maker of checks that call the project once for each job. */
export const checksOf =
  <Result extends { labels: number[] }>(project: ElbowProject<Result>) =>
  (heading: Heading, given: Source<Job>[], judge: (result: Result, job: Job) => Judgement): Check =>
    check({ ...heading, given, call: callOf(project), judge });

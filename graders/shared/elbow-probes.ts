import { examples, isAlike, probe, type Probe } from 'kmeans-kit';
import { distinctCount } from './arbitraries';
import type { Blobs } from './blobs';
import { manyCalls } from './chance';
import { callOf, findsElbowGroups, REORDERED, type ElbowProject } from './elbow-project';
import { partitionOf } from './judges';
import {
  CORNER,
  FLAT,
  LOPSIDED,
  NESTED,
  NINE_GROUPS,
  REPEATS,
  scalerMatters,
  STEEP_END,
} from './layouts';
import { meansOf, roomy, type Job } from './projects';

/** A maker of probes that call the project once on each layout. */
export const probesOf =
  <Result extends { labels: number[] }>(project: ElbowProject<Result>) =>
  (layouts: Blobs[], observe: (result: Result, job: Job) => unknown, ifBroken?: unknown): Probe =>
    probe({
      given: [roomy(examples(...layouts.map((data) => ({ ...data, seed: 1 }))))],
      call: callOf(project),
      observe,
      ifBroken,
    });

/** Where a true group gets cut is partly luck, so beyond the true k only the count is noted. */
function grouping({ labels }: { labels: number[] }, { k }: Job): unknown {
  const found = distinctCount(labels);
  return found > k ? found : partitionOf(labels);
}

const isRight = ({ labels }: { labels: number[] }, job: Job): boolean =>
  !findsElbowGroups(labels, job);

/** Which rows end up together: first in like units, then where the scaling matters. */
export function groupProbes<Result extends { labels: number[] }>(
  project: ElbowProject<Result>,
): Probe[] {
  const on = probesOf(project);
  return [
    on([CORNER, NESTED], grouping),
    on([...LOPSIDED, ...scalerMatters(project.scaling)], grouping),
    on([REPEATS, STEEP_END], isRight, false),
    on([NINE_GROUPS], ({ labels }) => distinctCount(labels)),
    on([FLAT], isRight, false),
    on([REORDERED], isRight, false),
  ];
}

/** One call can get its numbering right by luck, so probes of the numbering make three. */
export function numberingProbe<Result extends { labels: number[] }>(
  project: ElbowProject<Result>,
  observe: (results: Result[], data: Blobs) => unknown,
): Probe {
  return probe({
    given: [roomy(examples(NINE_GROUPS), 3)],
    call: ({ points }) => manyCalls(3, 1, (random) => project.call(points, random)),
    observe,
  });
}

/** Where the centres lie, and then whether the labels lead to them. */
export function centreProbes<Result extends { labels: number[] }>(
  project: ElbowProject<Result>,
): Probe[] {
  return [
    probesOf(project)([CORNER], (result) =>
      project.centresOf(result).toSorted(([a], [b]) => a - b),
    ),
    numberingProbe(project, (results, { points, k }) =>
      results.every((each) => isAlike(project.centresOf(each), meansOf(points, each.labels, k))),
    ),
  ];
}

import { count, describeCalls, isAlike, show, type Judgement, type Source } from 'kmeans-kit';
import * as solution from '../../solutions/customers';
import type { Customer, Segment } from '../../solutions/types';
import type { Blobs } from '../shared/blobs';
import {
  checksOf,
  elbowRestarts,
  findsElbowGroups,
  firstJob,
  otherKs,
  scalingJobs,
  type ElbowProject,
} from '../shared/elbow-project';
import { each, labelsFit } from '../shared/judges';
import { CORNER, disguised, NESTED, NINE_GROUPS } from '../shared/layouts';
import { clusterSizes, upTo } from '../shared/lists';
import { jobs, meansOf, type Job } from '../shared/projects';

export type Segmentation = ReturnType<typeof solution.segmentCustomers>;

const student = describeCalls(solution);

export const project: ElbowProject<Segmentation> = {
  id: 'segments',
  scaling: 'standard',
  call: (points, random) => student.segmentCustomers(points.map(customerOf), random),
  centresOf: ({ segments }) => segments.map(({ income, spending }) => [income, spending]),
};

/** Every group has both young and old members. */
function customerOf([income, spending]: number[], i: number): Customer {
  return { age: 20 + 50 * (i % 2) + (i % 5), income, spending };
}

/** One segment for each true group, in the order of the groups. */
function segmentsOf({ points, labels, k }: Blobs): Segment[] {
  const sizes = clusterSizes(labels, k);
  return meansOf(points, labels, k).map(([income, spending], c) => ({
    size: sizes[c],
    income,
    spending,
  }));
}

const largestFirst = (data: Blobs): Segment[] => segmentsOf(data).sort((a, b) => b.size - a.size);

/** Compares only the three fields that are asked for. */
const isSame = (a: Segment, b: Segment): boolean =>
  isAlike([a.size, a.income, a.spending], [b.size, b.income, b.spending]);

const groupsFit = ({ labels }: Segmentation, data: Blobs): Judgement =>
  findsElbowGroups(labels, data);

function segmentsFit({ segments }: Segmentation, data: Blobs): Judgement {
  const expected = largestFirst(data);
  const missing = expected.find((segment) => !segments.some((each) => isSame(each, segment)));
  if (segments.length === data.k && !missing) return undefined;
  const message =
    segments.length === data.k
      ? `The segment ${show(missing)} is missing.`
      : `It gave ${count(segments.length, 'segment')}, but should give ${data.k}.`;
  return { message, expected, actual: segments };
}

function sizesFall({ segments }: Segmentation, data: Blobs): Judgement {
  const [actual, expected] = [segments, largestFirst(data)].map((list) =>
    list.map(({ size }) => size),
  );
  if (isAlike(actual, expected)) return undefined;
  const message = `The sizes of the segments are ${show(actual)}, but should be ${show(expected)}.`;
  return { message, expected, actual };
}

/** Judged by size and centre where those are right, and otherwise by size, so a slip costs once. */
function labelsLead(result: Segmentation, data: Blobs): Judgement {
  const { labels, segments } = result;
  const own = segmentsOf(data);
  const fits = segmentsFit(result, data)
    ? (a: Segment, b: Segment): boolean => a.size === b.size
    : isSame;
  return (
    groupsFit(result, data) ??
    labelsFit(labels, labels.length, segments.length) ??
    each(labels, (label, i) => {
      const expected = own[data.labels[i]];
      if (fits(segments[label], expected)) return undefined;
      const message = `Customer ${i} has the label ${label}, but segments[${label}] is not their segment.`;
      return { message, expected, actual: segments[label] };
    })
  );
}

const segmentCheck = checksOf(project);

/**
 * By luck, `kMeans` numbers the nine groups by size 4 times in 1000, and 6 times in 100 so that a
 * translation of the labels in the wrong direction does no harm. Hence several tries.
 */
const nineGroups = (tries: number): Source<Job> =>
  jobs(...upTo(tries).map(() => disguised(NINE_GROUPS)));

export const restarts = elbowRestarts(project);

export const checks = [
  segmentCheck(
    { id: 'segments-groups', title: 'groups customers by income and spending alone', points: 3 },
    [firstJob, jobs(disguised(CORNER).map((data) => ({ ...data, isReordered: true })))],
    groupsFit,
  ),
  segmentCheck(
    { id: 'segments-k', title: 'takes k from the elbow of the curve up to 10', points: 2 },
    otherKs,
    groupsFit,
  ),
  segmentCheck(
    { id: 'segments-scaling', title: 'clusters the standard scaled points', points: 3 },
    [scalingJobs('standard')],
    groupsFit,
  ),
  segmentCheck(
    {
      id: 'segments-centres',
      title: 'gives each size, and each centre in the original units',
      points: 2,
    },
    [jobs(CORNER), jobs(disguised(NESTED))],
    segmentsFit,
  ),
  segmentCheck(
    { id: 'segments-order', title: 'lists the largest segment first', points: 2 },
    [jobs(CORNER), nineGroups(2)],
    sizesFall,
  ),
  segmentCheck(
    { id: 'segments-labels', title: 'gives each customer the index of their segment', points: 2 },
    [jobs(CORNER), nineGroups(4)],
    labelsLead,
  ),
  restarts.check,
];

import { isAlike, type Mistake } from 'kmeans-kit';
import type { segmentCustomers } from '../../solutions/customers';
import { fitStandard } from '../../solutions/scaling';
import type { Customer, Segment } from '../../solutions/types';
import { elbowMistakes } from '../shared/elbow-mistakes';
import { centreProbes, groupProbes, numberingProbe, probesOf } from '../shared/elbow-probes';
import { follow, type Recipe } from '../shared/elbow-recipe';
import { CORNER, NESTED } from '../shared/layouts';
import { clusterSizes } from '../shared/lists';
import { BY_POSITION, readInOrder } from '../shared/records';
import { rotated } from '../shared/rows';
import { project, restarts, type Segmentation } from './checks';

type SegmentCustomers = typeof segmentCustomers;
type Field = keyof Customer;

const on = probesOf(project);
const sizesOf = ({ segments }: Segmentation): number[] => segments.map(({ size }) => size);

const isSorted = (results: Segmentation[], way: number): boolean =>
  results.map(sizesOf).every((sizes) =>
    isAlike(
      sizes,
      sizes.toSorted((a, b) => way * (a - b)),
    ),
  );

const sizesFitLabels = ({ segments, labels }: Segmentation): boolean =>
  clusterSizes(labels, segments.length).every((size, c) => size === segments[c].size);

const [centres, labelsLead] = centreProbes(project);

export const probes = [
  ...groupProbes(project),
  centres,
  on([CORNER, NESTED], (result) => sizesOf(result).sort((a, b) => a - b)),
  numberingProbe(project, (results) => [isSorted(results, 1), isSorted(results, -1)]),
  on([CORNER], ({ labels }) => Math.min(...labels)),
  labelsLead,
  numberingProbe(project, (results) => results.every(sizesFitLabels)),
  ...restarts.probes,
];

interface Variation extends Partial<Recipe> {
  fields?: Field[];
  sizeOf?(members: number, all: number): number;
  order?(a: Segment, b: Segment): number;
  /** `places[c]` is where cluster c stands after sorting. */
  relabel?(label: number, places: number[], segments: Segment[]): number;
}

const using =
  ({
    fields = ['income', 'spending'],
    sizeOf = (members) => members,
    order = (a, b) => b.size - a.size,
    relabel = (label, places) => places[label],
    ...change
  }: Variation): SegmentCustomers =>
  (customers, random) => {
    const points = customers.map((customer) => fields.map((field) => customer[field]));
    const { labels, centroids } = follow({ fit: fitStandard, ...change }, points, random);
    const clusters = centroids.map((centroid, c) => ({
      size: sizeOf(labels.filter((label) => label === c).length, labels.length),
      income: centroid[0],
      spending: centroid.at(-1)!,
    }));
    const segments = clusters.toSorted(order);
    const places = clusters.map((cluster) => segments.indexOf(cluster));
    return { segments, labels: labels.map((label) => relabel(label, places, segments)) };
  };

const FIELDS: Field[] = ['age', 'income', 'spending'];

const WITH_AGE: Field[][] = [
  ['income', 'age', 'spending'],
  ['age', 'income'],
  ['age', 'spending'],
];

export const mistakes: Mistake<SegmentCustomers>[] = [
  {
    id: 'project-wrong-columns',
    name: 'letting age in',
    explanation: 'it splits customers who earn and spend alike.',
    question: 'Which fields of a customer go into their point?',
    implementations: WITH_AGE.map((fields) => using({ fields })),
  },
  {
    id: 'project-one-column',
    name: 'using only income, or only spending',
    explanation: 'groups that differ in the other one then look like one group.',
    question: 'Which fields of a customer go into their point?',
    implementations: [using({ fields: ['income'] }), using({ fields: ['spending'] })],
  },
  {
    ...BY_POSITION,
    implementations: [
      (customers, random) =>
        using({})(
          customers.map((each) => readInOrder(each, FIELDS)),
          random,
        ),
    ],
  },
  ...elbowMistakes('standard', using),
  {
    id: 'segments-size-miscounted',
    name: 'a `size` that is not a head count',
    explanation: 'the clusters are right, and `size` is the number of customers in each.',
    question: 'For cluster c, which labels do you count, and from what number?',
    implementations: [
      using({ sizeOf: (members, all) => members / all }),
      using({ sizeOf: (members) => members + 1 }),
      using({ sizeOf: (members) => members - 1 }),
      using({ sizeOf: (members, all) => all - members }),
      using({ sizeOf: (_, all) => all }),
      using({ sizeOf: () => 0 }),
      using({ sizeOf: () => 1 }),
    ],
  },
  {
    id: 'segments-smallest-first',
    name: 'sorting from the smallest to the largest',
    explanation: 'the largest segment comes first.',
    question: 'When `a` is the larger segment, should your comparison be negative or positive?',
    implementations: [using({ order: (a, b) => a.size - b.size })],
  },
  {
    id: 'segments-not-sorted',
    name: 'segments that are not sorted by size',
    explanation:
      '`kMeans` numbers its clusters by chance. `sort` needs a comparison that returns a number, and `toSorted` returns a new list.',
    question: 'Where do you compare two sizes, and do you return the list that comes of it?',
    implementations: [using({ order: () => 0 }), using({ order: (a, b) => b.income - a.income })],
  },
  {
    id: 'segments-found-by-size',
    name: 'looking a segment up by its size',
    explanation: 'two segments can be equally large, and then all their customers get one label.',
    question: 'What could each segment carry through the sorting that is its own?',
    implementations: [
      using({
        relabel: (label, places, segments) =>
          segments.findIndex(({ size }) => size === segments[places[label]].size),
      }),
    ],
  },
  {
    id: 'segments-centres-left-behind',
    name: 'centres that do not follow their sizes through the sorting',
    explanation: 'the sizes and the labels are right, but a segment has the centre of another.',
    question: 'Is a cluster’s centre looked up by its old number, or by its new place?',
    implementations: [
      (customers, random) => {
        const { segments, labels } = using({})(customers, random);
        const centres = rotated(segments, 1);
        return { segments: segments.map(({ size }, c) => ({ ...centres[c], size })), labels };
      },
    ],
  },
  {
    id: 'segments-labels-from-one',
    name: 'numbering the segments from 1',
    explanation: 'a label is an index, and indices start at 0.',
    question: 'Which label makes segments[label] the largest segment?',
    implementations: [using({ relabel: (label, places) => places[label] + 1 })],
  },
  {
    id: 'segments-labels-left-behind',
    name: 'labels that do not follow their segments through the sorting',
    explanation: 'they keep their old numbers, or are translated in the wrong direction.',
    question: 'If cluster 2 is the largest, which label should its customers end up with?',
    implementations: [
      using({ relabel: (label) => label }),
      using({ relabel: (label, places) => places.indexOf(label) }),
    ],
  },
];

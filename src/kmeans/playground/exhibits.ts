import { linkTo, type Setup } from './setup';

/** A set-up that makes one point, and the lessons that link to it. */
export interface Exhibit {
  title: string;
  point: string;
  lessons: string[];
  setup: Partial<Setup>;
}

export const EXHIBITS: readonly Exhibit[] = [
  {
    title: 'Watch k-means at work',
    point: 'Three centroids start in one corner, and each finds a group of its own.',
    lessons: ['warmup', 'lloyd', 'inertia'],
    setup: { start: 'huddled' },
  },
  {
    title: 'Unscaled data',
    point: 'Income drowns out age, so the borders lie flat. Then tick “Scale the columns”.',
    lessons: ['scaling', 'customers', 'songs'],
    setup: { data: 'income', start: 'plusplus' },
  },
  {
    title: 'Check a step by hand',
    point: 'Six points and two centroids. Work out each move, then compare it with the tables.',
    lessons: ['lloyd', 'inertia'],
    // prettier-ignore
    setup: { data: 'tiny', k: 2, centroids: [[1, 2], [4, 3]] },
  },
  {
    title: 'Your loop beside the reference',
    point: 'Both run from one start, and stop at the first step where they differ.',
    lessons: ['lloyd'],
    setup: { start: 'huddled', code: 'both' },
  },
  {
    title: 'A bad start',
    point: 'Two centroids split one group while another holds two. Then choose k-means++.',
    lessons: ['seeding'],
    setup: { groups: 4, k: 4, spread: 0.8, seed: 4 },
  },
  {
    title: 'Too many clusters',
    point: 'Inertia falls with every k, even past the three real groups. Slide k and compare.',
    lessons: ['elbow', 'silhouette'],
    setup: { k: 6, start: 'plusplus' },
  },
  {
    title: 'Iris petals',
    point: 'One species stands apart. The border between the other two is a judgement.',
    lessons: ['iris'],
    setup: { data: 'iris', scaled: true, start: 'plusplus' },
  },
  {
    title: 'An outlier',
    point: 'One far point takes a centroid for itself, and two real groups must share.',
    lessons: ['songs', 'limits'],
    setup: { count: 50, spread: 1, outlier: true, start: 'plusplus', seed: 2 },
  },
  {
    title: 'Rings',
    point: 'Borders are always straight, so no start can tell one ring from the other.',
    lessons: ['limits'],
    setup: { data: 'rings', groups: 2, k: 2, spread: 1 },
  },
  {
    title: 'Stretched clusters',
    point: 'k-means likes round groups, and cuts across long ones.',
    lessons: ['limits'],
    setup: { data: 'stretched', spread: 1 },
  },
];

/** An exhibit's words hold for its very set-up alone. */
export const exhibitOf = (setup: Setup): Exhibit | undefined =>
  EXHIBITS.find((exhibit) => linkTo(exhibit.setup) === linkTo(setup));

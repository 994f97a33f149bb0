import type { Point } from '../../../solutions/types';

export const DATA = {
  blobs: 'Blobs',
  rings: 'Rings',
  unequal: 'Unequal clusters',
  stretched: 'Stretched clusters',
  noise: 'No clusters',
  iris: 'Iris petals',
  income: 'Age and income',
  tiny: 'Six points',
  drawn: 'Draw your own',
};
export const STARTS = {
  random: 'Random points',
  plusplus: 'k-means++',
  huddled: 'All in one corner',
};
export const CODE = { reference: 'Reference', mine: 'My code', both: 'Side by side' };

export const RANGES = {
  k: { min: 1, max: 7, step: 1 },
  groups: { min: 2, max: 7, step: 1 },
  count: { min: 50, max: 2000, step: 50 },
  spread: { min: 0.2, max: 3, step: 0.1 },
  seed: { min: 1, max: 1e6, step: 1 },
};

export const MOST_POINTS = RANGES.count.max;

/** All that decides a run. It stands in the address, so a set-up can be linked to. */
export interface Setup extends Record<keyof typeof RANGES, number> {
  data: keyof typeof DATA;
  start: keyof typeof STARTS;
  code: keyof typeof CODE;
  scaled: boolean;
  outlier: boolean;
  /** k centroids that were placed by hand, and overrule `start`. Or none. */
  centroids: readonly Point[];
  /** The drawing, which counts when `data` is `drawn`. */
  points: readonly Point[];
}

export const DEFAULT_SETUP: Setup = {
  data: 'blobs',
  groups: 3,
  count: 300,
  spread: 1.5,
  scaled: false,
  outlier: false,
  k: 3,
  start: 'random',
  seed: 1,
  code: 'reference',
  centroids: [],
  points: [],
};

/** Centroids that were placed by hand stay only while the drawing or the code changes. */
export function changed(setup: Setup, change: Partial<Setup>): Setup {
  const keeps = 'points' in change || 'code' in change;
  return { ...setup, centroids: keeps ? setup.centroids : DEFAULT_SETUP.centroids, ...change };
}

/** Two numbers whose squares can be summed. */
export const isPlace = (row: Point): boolean =>
  row.length === 2 && row.every((x) => Math.abs(x) < 1e100);

// A list of places reads `1,2_3.5,4_end`. The last word shows that the address was not cut short.
const END = 'end';

const placesText = (places: readonly Point[]): string =>
  [...places, END].join('_').replaceAll('e+', 'e');

const placesFrom = (text: string): Point[] =>
  text
    .split('_')
    .slice(0, -1)
    .map((place) => place.split(',').map(parseFloat))
    .filter(isPlace);

export const isCutShort = (query: URLSearchParams): boolean =>
  ['centroids', 'points'].some((name) => query.get(name)?.endsWith(END) === false);

export function linkTo(part: Partial<Setup>): string {
  const { centroids, points, ...choices } = { ...DEFAULT_SETUP, ...part };
  const entries = Object.entries<unknown>(choices).filter(
    ([name, value]) => value !== DEFAULT_SETUP[name as keyof Setup],
  );
  if (centroids.length > 0) entries.push(['centroids', placesText(centroids)]);
  if (choices.data === 'drawn') entries.push(['points', placesText(points)]);
  const query = entries.map(([name, value]) => `${name}=${value}`).join('&');
  return `#/playground${query && '?'}${query}`;
}

/**
 * Whatever the address gets wrong takes its default, or the nearest value allowed. An address
 * without a drawing gets the `saved` one.
 */
export function setupFrom(query: URLSearchParams, saved: readonly Point[] = []): Setup {
  const choices = Object.entries({ data: DATA, start: STARTS, code: CODE })
    .filter(([name, allowed]) => Object.hasOwn(allowed, query.get(name) ?? ''))
    .map(([name]) => [name, query.get(name)]);
  const numbers = Object.entries(RANGES).flatMap(([name, { min, max, step }]) => {
    const value = Math.min(max, Math.max(min, parseFloat(query.get(name) ?? '')));
    return Number.isNaN(value)
      ? []
      : [[name, Number((Math.round(value / step) * step).toFixed(1))]];
  });
  const flags = ['scaled', 'outlier'].map((name) => [name, query.get(name) === 'true']);
  const setup: Setup = {
    ...DEFAULT_SETUP,
    ...Object.fromEntries([...choices, ...numbers, ...flags]),
  };
  const centroids = placesFrom(query.get('centroids') ?? '');
  const points = query.has('points') ? placesFrom(query.get('points')!) : saved;
  return {
    ...setup,
    centroids: centroids.length === setup.k ? centroids : [],
    points: points.slice(0, MOST_POINTS),
  };
}

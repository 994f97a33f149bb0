export const DATA = {
  blobs: 'Blobs',
  rings: 'Rings',
  unequal: 'Unequal clusters',
  stretched: 'Stretched clusters',
  noise: 'No clusters',
  iris: 'Iris petals',
  income: 'Age and income',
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

/** All that the controls choose. It stands in the address, so a set-up can be linked to. */
export interface Setup extends Record<keyof typeof RANGES, number> {
  data: keyof typeof DATA;
  start: keyof typeof STARTS;
  code: keyof typeof CODE;
  scaled: boolean;
  outlier: boolean;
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
};

export function linkTo(setup: Partial<Setup>): string {
  const changed = Object.entries(setup).filter(
    ([name, value]) => value !== DEFAULT_SETUP[name as keyof Setup],
  );
  const query = changed.map(([name, value]) => `${name}=${value}`).join('&');
  return `#/playground${query && '?'}${query}`;
}

/** Whatever the address gets wrong takes its default, or the nearest value allowed. */
export function setupFrom(query: URLSearchParams): Setup {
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
  return { ...DEFAULT_SETUP, ...Object.fromEntries([...choices, ...numbers, ...flags]) };
}

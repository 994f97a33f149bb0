// The points that the student has drawn.
import { computed } from '@preact/signals';
import { normal, uniform } from '../../../datasets/draws';
import { recall, remember, store } from '../../web/storage/saved';
import { RANGES } from './setup';

/** Tells the drawn points from all else that changes in the store. */
const stored = computed(() => store.values.value.get('drawn'));

export const drawn = computed(() => (stored.value ? (JSON.parse(stored.value) as number[][]) : []));

/** Adds points around a place. Past the limit, the oldest go. */
export function spray(place: readonly number[], count = 2, spread = 0.45): void {
  const added = Array.from({ length: count }, () =>
    place.map((x) => Number(normal(Math.random, x, spread).toFixed(2))),
  );
  remember('drawn', [...(recall<number[][]>('drawn') ?? []), ...added].slice(-RANGES.count.max));
}

export const addClump = (): void =>
  spray([uniform(Math.random, -7, 7), uniform(Math.random, -7, 7)], 30, 1);

export const clearDrawn = (): void => remember('drawn', undefined);

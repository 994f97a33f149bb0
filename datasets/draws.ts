import type { Random } from '../solutions/types';

export const uniform = (random: Random, low: number, high: number): number =>
  low + random() * (high - low);

/** A draw from a bell curve, by the Box-Muller transform. */
export function normal(random: Random, mean: number, deviation: number): number {
  const radius = Math.sqrt(-2 * Math.log(1 - random()));
  return mean + deviation * radius * Math.cos(2 * Math.PI * random());
}

export const clamp = (value: number, low: number, high: number): number =>
  Math.min(Math.max(value, low), high);

export const rounded = (value: number, decimals: number): number => Number(value.toFixed(decimals));

import { brief } from './format';
import type { Range } from './plot';

export interface Group<T> {
  /** Undefined for the items that the labels did not reach. */
  label: number | undefined;
  members: T[];
}

/** The items by label, in ascending order of label. */
export function groupByLabel<T>(items: readonly T[], labels: readonly number[] = []): Group<T>[] {
  const groups = new Map<number | undefined, Group<T>>();
  items.forEach((item, i) => {
    const label = labels.at(i);
    if (!groups.has(label)) groups.set(label, { label, members: [] });
    groups.get(label)?.members.push(item);
  });
  return [...groups.values()].sort((a, b) => (a.label ?? Infinity) - (b.label ?? Infinity));
}

export const clusterName = (label: number): string => `cluster ${brief(label)}`;

export function extent(values: readonly number[]): Range {
  if (values.length === 0) return [0, 1];
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

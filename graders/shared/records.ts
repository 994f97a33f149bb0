import type { Diagnosis } from 'kmeans-kit';

/** The same record with its first field last. A type names the fields, but gives them no order. */
export function reordered<T extends object>(record: T): T {
  const [first, ...rest] = Object.entries(record);
  return Object.fromEntries([...rest, first]) as T;
}

/** The record that code sees when it takes the values to come in the order of `fields`. */
export function readInOrder<T extends object>(record: T, fields: readonly (keyof T)[]): T {
  return Object.fromEntries(Object.values(record).map((value, i) => [fields[i], value])) as T;
}

export const BY_POSITION: Diagnosis = {
  id: 'project-fields-by-position',
  name: 'picking fields by their position',
  explanation:
    '`Object.values` lists them in the order in which they were written, which can vary.',
  question: 'How can you ask for a field by its name?',
};

import { isAlike } from '../grading/values/compare';
import { clip, count, show } from '../grading/values/show';

const brief = (value: unknown, digits?: number): string => clip(show(value, { digits }), 60);

/** A sentence on where `actual` first differs from `expected`, which has the same type. */
export function differenceOf(
  actual: unknown,
  expected: unknown,
  tolerance?: number,
  path: string = '',
): string | undefined {
  const place = path ? `result${path}` : 'The result';
  if (typeof actual !== 'object' || actual === null) {
    if (isAlike(actual, expected, tolerance)) return undefined;
    const digits = show(actual) === show(expected) ? 17 : undefined;
    return `${place} is ${brief(actual, digits)}, but should be ${brief(expected, digits)}.`;
  }
  const isList = Array.isArray(actual);
  const { length } = expected as unknown[];
  if (isList && actual.length !== length) {
    return `${place} has ${count(actual.length, 'entry', 'entries')}, but should have ${length}.`;
  }
  for (const [key, part] of Object.entries(actual)) {
    const step = isList ? `[${key}]` : `.${key}`;
    const difference = differenceOf(part, expected![key as never], tolerance, path + step);
    if (difference) return difference;
  }
  return undefined;
}

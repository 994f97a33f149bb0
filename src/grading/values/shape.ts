import { clip, isWords, show } from './show';

/** A result's type as data: `[['number']]` is `number[][]`. Only finite numbers are numbers. */
export type Shape = 'number' | 'boolean' | 'string' | readonly [Shape] | ObjectShape;

export interface ObjectShape {
  readonly [field: string]: Shape;
}

export const isListShape = (shape: Shape): shape is readonly [Shape] => Array.isArray(shape);

export const hasFields = (shape: Shape): boolean =>
  typeof shape !== 'string' && !isListShape(shape);

export function typeName(shape: Shape): string {
  if (typeof shape === 'string') return shape;
  if (isListShape(shape)) return `${typeName(shape[0])}[]`;
  return `{ ${Object.keys(shape).join(', ')} }`;
}

export interface Mismatch {
  path: string;
  value: unknown;
  shape: Shape;
}

export function firstMismatch(value: unknown, shape: Shape): Mismatch | undefined {
  if (typeof shape === 'string') {
    const fits = shape === 'number' ? Number.isFinite(value) : typeof value === shape;
    return fits ? undefined : { path: '', value, shape };
  }
  if (isListShape(shape)) {
    if (!Array.isArray(value)) return { path: '', value, shape };
    for (let i = 0; i < value.length; i++) {
      const mismatch = firstMismatch(value[i], shape[0]);
      if (mismatch) return { ...mismatch, path: `[${i}]${mismatch.path}` };
    }
    return undefined;
  }
  if (typeof value !== 'object' || value === null || isWords(value)) {
    return { path: '', value, shape };
  }
  for (const field of Object.keys(shape)) {
    const mismatch = firstMismatch((value as Record<string, unknown>)[field], shape[field]);
    if (mismatch) return { ...mismatch, path: `.${field}${mismatch.path}` };
  }
  return undefined;
}

const ADVICE = new Map([
  ['NaN', 'NaN comes from 0 / 0, or from arithmetic on an entry that does not exist.'],
  ['a Promise', 'Nothing here needs waiting for: take out `async`.'],
  ['<empty>', 'That slot of the array was never filled.'],
]);

/** A sentence on where `value` first departs from `shape`, or undefined if it fits. */
export function shapeProblem(value: unknown, shape: Shape): string | undefined {
  const mismatch = firstMismatch(value, shape);
  if (!mismatch) return undefined;
  const found = clip(show(mismatch.value), 60);
  const place = mismatch.path === '' ? 'The result' : `result${mismatch.path}`;
  const wanted = mismatch.shape === 'number' ? 'a finite number' : `a ${typeName(mismatch.shape)}`;
  const forgotReturn = mismatch.path === '' && found === 'undefined';
  const advice = forgotReturn ? 'Does every path end in a `return`?' : ADVICE.get(found);
  return `${place} is ${found}, but should be ${wanted}.${advice ? ` ${advice}` : ''}`;
}

/** The one shape that all these values have, if there is one. */
export function shapeOf(values: readonly unknown[]): Shape | undefined {
  const [first] = values;
  if (values.some((value) => typeof value !== typeof first || value === null)) return undefined;
  const kind = typeof first;
  if (kind === 'number' || kind === 'string' || kind === 'boolean') return kind;
  if (values.length > 0 && values.every(Array.isArray)) {
    const item = shapeOf(values.flat());
    return item && [item];
  }
  if (kind !== 'object') return undefined;
  const objects = values as Record<string, unknown>[];
  const fields = [...new Set(objects.flatMap(Object.keys))].map(
    (field) => [field, shapeOf(objects.map((object) => object[field]))] as const,
  );
  const isWhole = fields.length > 0 && fields.every(([, shape]) => shape);
  return isWhole ? (Object.fromEntries(fields) as ObjectShape) : undefined;
}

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

export interface Misfit {
  path: string;
  value: unknown;
  shape: Shape;
}

export function firstMisfit(value: unknown, shape: Shape): Misfit | undefined {
  if (typeof shape === 'string') {
    const fits = shape === 'number' ? Number.isFinite(value) : typeof value === shape;
    return fits ? undefined : { path: '', value, shape };
  }
  if (isListShape(shape)) {
    if (!Array.isArray(value)) return { path: '', value, shape };
    for (let i = 0; i < value.length; i++) {
      const misfit = firstMisfit(value[i], shape[0]);
      if (misfit) return { ...misfit, path: `[${i}]${misfit.path}` };
    }
    return undefined;
  }
  if (typeof value !== 'object' || value === null || isWords(value)) {
    return { path: '', value, shape };
  }
  for (const field of Object.keys(shape)) {
    const misfit = firstMisfit((value as Record<string, unknown>)[field], shape[field]);
    if (misfit) return { ...misfit, path: `.${field}${misfit.path}` };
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
  const misfit = firstMisfit(value, shape);
  if (!misfit) return undefined;
  const found = clip(show(misfit.value), 60);
  const place = misfit.path === '' ? 'The result' : `result${misfit.path}`;
  const wanted = misfit.shape === 'number' ? 'a finite number' : `a ${typeName(misfit.shape)}`;
  const forgotReturn = misfit.path === '' && found === 'undefined';
  const advice = forgotReturn ? 'Does every path end in a `return`?' : ADVICE.get(found);
  return `${place} is ${found}, but should be ${wanted}.${advice ? ` ${advice}` : ''}`;
}

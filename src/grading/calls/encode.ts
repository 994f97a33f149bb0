import type { ObjectShape, Shape } from '../values/shape';
import { show } from '../values/show';

// This file runs beside student code, which may patch built-ins. So it takes what it needs now,
// and keeps to operators and counted loops.
const { isArray } = Array;
const { isView } = ArrayBuffer;
const { isFinite } = Number;
const { keys } = Object;
const { stringify } = JSON;

export const TOO_LARGE = Symbol('too large');

/** `show`, for a value whose getters or prototypes may throw. */
export function showSafely(value: unknown): string {
  try {
    return `${show(value)}`;
  } catch {
    return typeof value;
  }
}

/**
 * JSON for the parts of `result` that `shape` names. Reading by shape lets class instances, typed
 * arrays and extra fields through. Throws `TOO_LARGE` past `room` values.
 */
export function encodeResult(result: unknown, resultShape: Shape, room: number): string {
  function spend(values: number): void {
    room -= values;
    if (!(room >= 0)) throw TOO_LARGE;
  }

  function mismatch(value: unknown): string {
    const shown = showSafely(value);
    spend(shown.length);
    return `{"$":${stringify(shown)}}`;
  }

  function list(items: unknown[], shape: Shape): string {
    const { length } = items;
    spend(length);
    let text = '[';
    for (let i = 0; i < length; i++) {
      if (i > 0) text += ',';
      text += i in items ? any(items[i], shape) : '{"$":"<empty>"}';
    }
    return `${text}]`;
  }

  function object(value: Record<string, unknown>, shape: ObjectShape): string {
    const fields = keys(shape);
    let text = '{';
    let found = false;
    for (let i = 0; i < fields.length; i++) {
      found ||= fields[i] in value;
      text += `${i > 0 ? ',' : ''}"${fields[i]}":${any(value[fields[i]], shape[fields[i]])}`;
    }
    return found ? `${text}}` : mismatch(value);
  }

  function any(value: unknown, shape: Shape): string {
    if (shape === 'number') return isFinite(value) ? `${value}` : mismatch(value);
    if (typeof shape === 'string') {
      if (typeof value !== shape) return mismatch(value);
      spend(`${value}`.length);
      return stringify(value);
    }
    if (typeof value !== 'object' || value === null) return mismatch(value);
    if (!isArray(shape)) return object(value as Record<string, unknown>, shape as ObjectShape);
    return isArray(value) || isView(value) ? list(value as unknown[], shape[0]) : mismatch(value);
  }

  return any(result, resultShape);
}

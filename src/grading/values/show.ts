import { isSeeded, type Call } from '../calls/call';

/** Text that stands where a value would: a judge's prose, or a result that JSON cannot carry. */
export interface Words {
  $: string;
}

export const words = (text: string): Words => ({ $: text });

export const isWords = (value: unknown): value is Words =>
  typeof (value as Partial<Words> | null)?.$ === 'string';

export interface ShowOptions {
  /** Significant digits of a fraction. Default 6; 17 is exact. */
  digits?: number;
  /** How many values to print before `…`. Default 120. */
  maxValues?: number;
}

export const EXACTLY: ShowOptions = { digits: 17, maxValues: Infinity };

const MAX_DEPTH = 6;
const MAX_STRING = 200;

/** A value as a student would type it. Ends on any value, however large or circular. */
export function show(value: unknown, { digits = 6, maxValues = 120 }: ShowOptions = {}): string {
  let room = maxValues;

  function list(length: number, item: (i: number) => string): string {
    let text = '';
    for (let i = 0; i < length; i++) {
      if (i > 0) text += ', ';
      if (room <= 0) return `${text}… ${length - i} more`;
      text += item(i);
    }
    return text;
  }

  function object(value: object, depth: number): string {
    if (isWords(value)) return value.$;
    if (isSeeded(value)) return `seededRandom(${value.$seed})`;
    if (value instanceof Promise) return 'a Promise';
    if (value instanceof Error) return `${value.name}: ${value.message}`;
    if (depth > MAX_DEPTH) return '…';
    if (value instanceof Map) return `Map ${any([...value], depth)}`;
    if (value instanceof Set) return `Set ${any([...value], depth)}`;
    if (Array.isArray(value) || ArrayBuffer.isView(value)) {
      const items = value as unknown[];
      const item = (i: number): string => any(i in items ? items[i] : words('<empty>'), depth + 1);
      return `[${list(items.length, item)}]`;
    }
    const fields = Object.entries(value);
    const field = (i: number): string => `${fields[i][0]}: ${any(fields[i][1], depth + 1)}`;
    return fields.length === 0 ? '{}' : `{ ${list(fields.length, field)} }`;
  }

  function any(value: unknown, depth: number): string {
    room--;
    if (typeof value === 'object' && value !== null) return object(value, depth);
    if (typeof value === 'function') return 'a function';
    if (typeof value === 'string') return JSON.stringify(clip(value, MAX_STRING));
    if (typeof value !== 'number' || Number.isInteger(value)) return String(value);
    return String(Number(value.toPrecision(digits)));
  }

  return any(value, 0);
}

/** The call as code that can be pasted and run. */
export function showCall({ fn, args }: Call, options: ShowOptions = EXACTLY): string {
  return `${fn}(${args.map((arg) => show(arg, options)).join(', ')})`;
}

export function clip(text: string, length: number): string {
  return text.length <= length ? text : `${text.slice(0, length - 1)}…`;
}

/** `count(1, 'point')` is "1 point", and `count(2, 'entry', 'entries')` is "2 entries". */
export function count(n: number, one: string, many: string = `${one}s`): string {
  return `${n} ${n === 1 ? one : many}`;
}

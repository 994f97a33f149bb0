import { clip } from '../values/show';
import { isSeeded, type AnyFunction } from './call';
import { encodeResult, showSafely, TOO_LARGE } from './encode';
import { seededRandom } from './random';
import type { Batch } from './submission';

// As in encode.ts, built-ins are taken before student code can patch them.
const { isArray } = Array;
const { parse, stringify } = JSON;
const { keys } = Object;
const { apply } = Reflect;

/** A result may hold this many values, plus one for each character of its arguments. */
const ROOM = 100_000;
const MAX_REPLY = 32_000_000;
const MAX_MESSAGE = 300;

/** Lets a sandbox add what only it can see. Each string is JSON fields with a leading comma. */
export interface Observer {
  /** `outcomes` is the JSON of the calls before this one, without brackets. */
  before(index: number, outcomes: string): void;
  after(): string;
  locate(error: unknown): string;
}

const UNOBSERVED: Observer = { before: () => {}, after: () => '', locate: () => '' };

function isIntact(value: unknown, original: unknown): boolean {
  if (typeof original !== 'object' || original === null) return value === original;
  if (typeof value !== 'object' || value === null) return false;
  if (isArray(original)) {
    if (!isArray(value) || value.length !== original.length) return false;
    for (let i = 0; i < original.length; i++) if (!isIntact(value[i], original[i])) return false;
    return true;
  }
  const fields = keys(original) as never[];
  if (keys(value).length !== fields.length) return false;
  for (let i = 0; i < fields.length; i++) {
    if (!isIntact(value[fields[i]], original[fields[i]])) return false;
  }
  return true;
}

function changeField(args: unknown[], originals: unknown[]): string {
  for (let i = 0; i < args.length; i++) {
    if (typeof args[i] === 'function' || isIntact(args[i], originals[i])) continue;
    return `,"changed":{"index":${i},"after":${stringify(showSafely(args[i]))}}`;
  }
  return '';
}

/** The JSON fields of a `Thrown`, for whatever was thrown. */
export function thrownFields(error: unknown, observer: Observer): string {
  let name = 'Error';
  let message = '';
  try {
    if (error instanceof Error) name = `${clip(`${error.name}`, 50)}`;
    const text = error instanceof Error ? error.message : error;
    message = `${clip(typeof text === 'string' ? text : showSafely(text), MAX_MESSAGE)}`;
  } catch {
    // An error that cannot even be read is reported without its message.
  }
  const fields = `"kind":"threw","name":${stringify(name)},"message":${stringify(message)}`;
  return fields + observer.locate(error);
}

/** Makes a batch's calls, each on its own copy of the arguments. Gives an `Outcome[]` as JSON. */
export function perform(fn: AnyFunction, batch: Batch, observer: Observer = UNOBSERVED): string {
  const { calls, returns, keepGoing } = batch;
  let reply = '';
  let text = '';
  let originals: unknown[] = [];
  for (let i = 0, going = true; going && i < calls.length; i++) {
    const call = calls[i];
    if (typeof call === 'string') originals = parse((text = call)) as unknown[];
    const args = parse(text) as unknown[];
    let draws: number | undefined;
    for (let j = 0; j < args.length; j++) {
      const arg = args[j];
      if (!isSeeded(arg)) continue;
      const random = seededRandom(typeof call === 'number' ? call : arg.$seed);
      draws = 0;
      args[j] = (): number => (draws!++, random());
    }
    observer.before(i, reply);
    let fields: string;
    try {
      const room = reply.length < MAX_REPLY ? ROOM + text.length : 0;
      const value = encodeResult(apply(fn, undefined, args), returns, room);
      fields = `"kind":"returned","value":${value}${changeField(args, originals)}`;
      if (draws !== undefined) fields += `,"draws":${draws}`;
    } catch (error) {
      fields = error === TOO_LARGE ? '"kind":"huge"' : thrownFields(error, observer);
      // A stack overflow is a RangeError, and too slow to repeat for every call.
      going = keepGoing === true && error !== TOO_LARGE && !(error instanceof RangeError);
    }
    reply += `${i > 0 ? ',' : ''}{${fields}${observer.after()}}`;
  }
  return `[${reply}]`;
}

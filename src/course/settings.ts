// A course's course.json. Every setting is optional, and so is the file.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import * as v from 'valibot';
import { sourceText } from '../sandbox/source-text.ts';
import { CourseError } from './course-error.ts';

export const SETTINGS_FILE = 'course.json';

const text = v.string('must be text');
const ids = v.optional(v.array(text, 'must be a list of lessons, such as ["iris"]'), []);
const entries = {
  formatVersion: v.optional(v.literal(1, 'is from a newer kmeans-kit. Update the kit')),
  title: v.optional(text),
  extends: v.optional(text),
  drop: ids,
  optional: ids,
};
const schema = v.strictObject(entries, `is no setting. Use ${Object.keys(entries).join(', ')}`);

export type Settings = v.InferOutput<typeof schema>;

export function settingsIn(dir: string): Settings {
  const file = join(dir, SETTINGS_FILE);
  const json = existsSync(file) ? sourceText(readFileSync(file)) : '{}';
  try {
    return v.parse(schema, JSON.parse(json));
  } catch (error) {
    const { message } = error as Error;
    const problem = v.isValiError(error)
      ? `"${v.getDotPath(error.issues[0]) ?? json.trim()}" ${message}.`
      : `this is not JSON (${message}). Look at its commas and double quotes.`;
    throw new CourseError(`${file}: ${problem}`);
  }
}

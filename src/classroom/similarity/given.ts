// The code that every student was given, or can look up.
import { existsSync } from 'node:fs';
import { course } from '../../../lessons';
import { kitPath } from '../../common/kit';
import { readFolder } from '../../sandbox/node/read-folder';
import { stemOf } from '../../sandbox/resolve';
import { hashesIn, parseFile } from './passages';

/** Source text by path. */
export type Code = Readonly<Record<string, string>>;

const codeIn = (...parts: string[]): Code =>
  existsSync(kitPath(...parts)) ? Object.fromEntries(readFolder(kitPath(...parts))) : {};

/** Without the files of lessons that were not assigned, whose solutions anyone may have tried. */
export function assignedPart(code: Code, lessonIds: readonly string[]): Code {
  const others = course.map(({ id }) => id).filter((id) => !lessonIds.includes(id));
  return Object.fromEntries(
    Object.entries(code).filter(([name]) => !others.includes(stemOf(name))),
  );
}

function everyHash(code: Code): Set<number> {
  const files = Object.values(code).flatMap((text) => parseFile(text, 1) ?? []);
  return new Set(files.flatMap(hashesIn));
}

export interface KitCode {
  /** The fingerprints of the stubs and of the other files of a new student folder. */
  given: Set<number>;
  /** Empty in a kit that was handed out. */
  reference: Code;
  inReference: Set<number>;
}

export function kitCode(lessonIds: readonly string[]): KitCode {
  const reference = assignedPart(codeIn('solutions'), lessonIds);
  const given = everyHash({ ...codeIn('starter'), ...codeIn('templates', 'student') });
  return { given, reference, inReference: everyHash(reference) };
}

// The code that every student was given, or can look up.
import { existsSync } from 'node:fs';
import { kitPath } from '../../common/kit';
import { readFolder } from '../../sandbox/node/read-folder';
import { assignedPart, isOtherLesson, usedPart } from './assigned';
import { everyHash, parseCode, type Code, type ParsedFile } from './passages';

export type { Code };

const codeIn = (...parts: string[]): Code =>
  existsSync(kitPath(...parts)) ? Object.fromEntries(readFolder(kitPath(...parts))) : {};

/** The kit's own code must be read whole, however busy the machine is. */
const parsed = (code: Code): ParsedFile[] => parseCode(code, 600_000).files;

export interface KitCode {
  /** The fingerprints of the stubs and of the other files of a new student folder. */
  given: Set<number>;
  /** Of the assigned lessons. Empty in a kit that was handed out. */
  reference: ParsedFile[];
  /** The fingerprints of every lesson's reference. */
  published: Set<number>;
  /** The files of lessons that are not assigned, but that the assigned ones build on. */
  groundwork: string[];
}

export function kitCode(lessonIds: readonly string[]): KitCode {
  const [starter, solutions] = [codeIn('starter'), codeIn('solutions')];
  const used = [starter, solutions].flatMap((code) => Object.keys(usedPart(code, lessonIds)));
  return {
    given: everyHash(parsed({ ...starter, ...codeIn('templates', 'student') })),
    reference: parsed(assignedPart(solutions, lessonIds)),
    published: everyHash(parsed(solutions)),
    groundwork: used.filter((name) => isOtherLesson(name, lessonIds)),
  };
}

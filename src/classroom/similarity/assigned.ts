// Which of a student's files are their answer to the assignment.
import { stemOf } from '../../sandbox/resolve';
import { MOST_CHARACTERS, type Code } from './passages';

const RELATIVE_PATH = /['"`]\.\.?\/(?:[^'"`\n]{0,255}\/)?(\w{1,255})[.'"`]/g;

/** The ids of the assigned lessons, and of the course's others. */
export interface Scope {
  assigned: readonly string[];
  others: readonly string[];
}

const lessonIn = (name: string): string => stemOf(name).toLowerCase();

export const isOtherLesson = (name: string, scope: Scope): boolean =>
  scope.others.includes(lessonIn(name));

/** Without the files of lessons that were not assigned, whose solutions anyone may have tried. */
export const assignedPart = (code: Code, scope: Scope): Code =>
  Object.fromEntries(Object.entries(code).filter(([name]) => !isOtherLesson(name, scope)));

/**
 * The assigned part, and the other lessons' files that it imports, where a copy could be parked.
 * The assigned lessons come first, and then the shorter files, so that bulk crowds out no answer.
 */
export function usedPart(code: Code, scope: Scope): Code {
  const used = new Map(Object.entries(assignedPart(code, scope)));
  const others = Map.groupBy(
    Object.keys(code).filter((name) => !used.has(name)),
    lessonIn,
  );
  // The loop also meets the files that it adds.
  for (const text of used.values()) {
    if (others.size === 0 || text.length > MOST_CHARACTERS) continue;
    for (const [, stem] of text.matchAll(RELATIVE_PATH)) {
      for (const name of others.get(stem.toLowerCase()) ?? []) used.set(name, code[name]);
    }
  }
  const rank = ([name, text]: [string, string]): number =>
    scope.assigned.includes(lessonIn(name)) ? 0 : text.length;
  return Object.fromEntries([...used].sort((a, b) => rank(a) - rank(b)));
}

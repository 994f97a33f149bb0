import { listed } from '../../common/listed';
import { didYouMean } from '../../common/suggest';
import { looseName } from '../../table/columns';
import { TableError, quoted } from '../../table/table';
import { namesOf, titleOf, type Student } from './student';

/** Finds students by what an instructor types: an id, a name or an address. */
export interface Directory {
  /** All who could be meant. An exact id means only one. */
  matches(typed: string): Student[];
  /** Undefined if nobody is meant. If several could be, it throws an error that starts with `where`. */
  find(typed: string, where: string): Student | undefined;
  /** Like `find`, but nobody is an error too. */
  require(typed: string, where: string): Student;
}

/** A table that went through pandas has 4101.0 for the id 4101. */
export const plainId = (typed: string): string => typed.trim().replace(/^(\d+)\.0+$/, '$1');

/** From strict to forgiving. The last takes "Last, First" for "First Last". */
const SPELLINGS: ((name: string) => string)[] = [
  (name) => name.normalize().trim(),
  (name) => name.normalize().trim().toLowerCase(),
  // A spreadsheet drops the zeros in front of an id.
  (name) => looseName(name).replace(/^0+(?=\d+$)/, ''),
  (name) =>
    looseName(
      name
        .split(/[\s,]+/)
        .map(looseName)
        .sort()
        .join(''),
    ),
];

/** Canvas's download runs a name together, surname first, and a surname may have several words. */
function surnameFirst(name: string): string[] {
  const words = name.trim().split(/\s+/, 10);
  return words.slice(1).map((_, i) => [...words.slice(i + 1), ...words.slice(0, i + 1)].join(''));
}

export function directoryOf(students: readonly Student[]): Directory {
  const byId = new Map(students.map((student) => [student.id, student]));
  const indexes = SPELLINGS.map((spell) => {
    const index = new Map<string, Set<Student>>();
    for (const student of students) {
      for (const key of namesOf(student).map(spell).filter(Boolean)) {
        index.set(key, (index.get(key) ?? new Set()).add(student));
      }
    }
    return index;
  });

  function matches(text: string): Student[] {
    const typed = byId.has(text) ? text : plainId(text);
    const exact = byId.get(typed);
    if (exact) return [exact];
    const lookUp = (name: string): Student[] => [
      ...(indexes.map((index, i) => index.get(SPELLINGS[i](name))).find(Boolean) ?? []),
    ];
    const found = lookUp(typed);
    return found.length > 0 ? found : [...new Set(surnameFirst(typed).flatMap(lookUp))];
  }

  function find(typed: string, where: string): Student | undefined {
    const found = matches(typed);
    if (found.length < 2) return found[0];
    const who = listed(found.map(titleOf));
    throw new TableError(`${where}: ${quoted(typed)} could be any of ${who}. Use the id.`);
  }

  function require(typed: string, where: string): Student {
    const student = find(typed, where);
    if (student) return student;
    const near = didYouMean(typed, students.flatMap(namesOf));
    throw new TableError(
      `${where}: ${quoted(typed)} is not in this class. ${near ? `Did you mean ${quoted(near)}? ` : ''}` +
        'Someone who handed in nothing is known only from a --roster or --worksheet.',
    );
  }

  return { matches, find, require };
}

// Who the rows of a list are.
import { findColumn, looseName } from '../../table/columns';
import { TableError, isFilled, quoted, type Row, type Table } from '../../table/table';
import { directoryOf, plainId } from './directory';
import { titleOf, type Student } from './student';

const ID_COLUMNS = ['id', 'student id', 'user id', 'username', 'login', 'github username'];
const OTHER_IDS = ['sis user id', 'sis login id', 'id number', 'student number', 'identifier'];
const ADDRESSES = ['email', 'email address'];
const NAME_COLUMNS = ['name', 'full name', 'student name', 'student'];

/** What one row of a list says about who it is. */
export interface Person {
  row: Row;
  name: string;
  /** The likeliest id first. */
  ids: string[];
}

export function peopleIn(table: Table): Person[] {
  const column = (...names: string[]): number[] => [findColumn(table, ...names) ?? []].flat();
  const ids = [...ID_COLUMNS, ...OTHER_IDS, ...ADDRESSES].flatMap((name) => column(name));
  const parts = [...column('first name', 'given name'), ...column('last name', 'surname')];
  const whole = column(...NAME_COLUMNS);
  const names = whole.length > 0 && parts.length < 2 ? whole : parts;
  if (ids.length + names.length === 0) {
    throw new TableError(
      `${table.name} needs a first line that names a column "id" or "name". ` +
        `Its columns are ${table.columns.slice(0, 20).map(quoted).join(', ')}.`,
    );
  }
  const cells = (row: Row, columns: number[]): string[] =>
    columns.map((j) => row.cells[j].normalize().trim()).filter(isFilled);
  return table.rows
    .map((row) => ({ row, name: cells(row, names).join(' '), ids: cells(row, ids).map(plainId) }))
    .filter(
      ({ name, ids: own }) => own.length > 0 || (name && looseName(name) !== 'pointspossible'),
    );
}

const wordsIn = (name: string): string[] =>
  name
    .split(/[^\p{L}\p{M}]+/u)
    .map(looseName)
    .filter(Boolean);

/** Whether two names could be one person's, however they are ordered or shortened. */
export const shareAWord = (a: string, b: string): boolean =>
  looseName(a) === looseName(b) || wordsIn(a).some((word) => wordsIn(b).includes(word));

/** Pairs rows with students: by id, and else by a name that neither side has twice. */
export function matchPeople(
  students: readonly Student[],
  people: readonly Person[],
  file: string,
): Map<Person, Student> {
  const { matches } = directoryOf(students);
  const pairs = new Map<Person, Student>();
  const taken = new Set<Student>();
  const only = (found: Student[]): Student | undefined =>
    found.length === 1 ? found[0] : undefined;

  for (const person of people) {
    const student = person.ids.map((id) => only(matches(id))).find(Boolean);
    if (!student) continue;
    // The number on a Moodle folder may be a group's, so the name must fit as well.
    const isBareFolder = student.returnPrefix !== undefined && student.aliases.length === 0;
    if (isBareFolder && person.name && !shareAWord(person.name, student.name)) continue;
    const named = only(matches(person.name));
    const where = `${file}, line ${person.row.line}`;
    const isNamesake = (other: Person): boolean => other !== person && other.name === person.name;
    if (named && named !== student && named.name !== named.id && !people.some(isNamesake)) {
      throw new TableError(
        `${where}: the id is that of ${titleOf(student)}, but the name is that of ${titleOf(named)}.`,
      );
    }
    if (taken.has(student)) throw new TableError(`${where} lists ${titleOf(student)} again.`);
    pairs.set(person, student);
    taken.add(student);
  }

  // Two systems may have given one number to different people.
  const unpaired = people.filter((each) => !pairs.has(each));
  const namers = new Map(unpaired.map((person) => [only(matches(person.name)), person]));
  for (const [{ name, row }, student] of pairs) {
    const other = namers.get(student);
    if (!other || matches(name).includes(student)) continue;
    throw new TableError(
      `${file}: line ${row.line} has the id of ${titleOf(student)}, but line ${other.row.line} has the name.`,
    );
  }

  // Where the ids are the download's own, a row with another id is another person.
  const idsAgree = 2 * pairs.size > students.length;
  const claims = new Map<Student, Person[]>();
  for (const person of unpaired) {
    const student = only(matches(person.name).filter((each) => !taken.has(each)));
    if (!student || (idsAgree && person.ids.length > 0 && student.id !== student.name)) continue;
    claims.set(student, [...(claims.get(student) ?? []), person]);
  }
  for (const [student, [person, rival]] of claims) if (!rival) pairs.set(person, student);
  return pairs;
}

import { findColumn, looseName } from '../../table/columns';
import { TableError, isFilled, quoted, type Row, type Table } from '../../table/table';
import { newStudent, titleOf, type Student } from '../student';
import { directoryOf } from './directory';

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
    .map((row) => ({ row, name: cells(row, names).join(' '), ids: cells(row, ids) }))
    .filter(
      ({ name, ids: own }) => own.length > 0 || (name && looseName(name) !== 'pointspossible'),
    );
}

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

  // Where the ids are the download's own, a row with another id is another person.
  const idsAgree = 2 * pairs.size > students.length;
  const claims = new Map<Student, Person[]>();
  for (const person of people.filter((each) => !pairs.has(each))) {
    const student = only(matches(person.name).filter((each) => !taken.has(each)));
    if (!student || (idsAgree && person.ids.length > 0 && student.id !== student.name)) continue;
    claims.set(student, [...(claims.get(student) ?? []), person]);
  }
  for (const [student, [person, rival]] of claims) if (!rival) pairs.set(person, student);
  return pairs;
}

/** Gives students their listed names, and returns the class with those who sent nothing. */
export function enrol(
  students: readonly Student[],
  people: readonly Person[],
  pairs: ReadonlyMap<Person, Student>,
  file: string,
): Student[] {
  const listed = new Set(pairs.values());
  if (listed.size === 0) {
    throw new TableError(
      `Nobody in ${file} is in the download, which has students such as ${titleOf(students[0])}. ` +
        'Is it the list of this class and this assignment?',
    );
  }
  for (const student of students) {
    if (!listed.has(student)) student.problems.push(`Not found in ${file}.`);
  }

  const used = new Set(students.map(({ id }) => id));
  const idsAgree = [...pairs].some(([{ ids }, { id }]) => ids[0] === id);
  const absent: Student[] = [];
  for (const person of people) {
    const { name, ids, row } = person;
    let student = pairs.get(person);
    if (!student) {
      const id = ids[0] ?? name;
      student = newStudent(used.has(id) ? `${id} (line ${row.line})` : id, name, 0);
      student.isUnlinked = !idsAgree || student.id !== id;
      used.add(student.id);
      absent.push(student);
    }
    student.aliases = [...new Set([...student.aliases, student.name, ...ids])];
    student.name = name || student.name;
  }
  return [...students, ...absent];
}

export function applyRoster(students: readonly Student[], table: Table): Student[] {
  const people = peopleIn(table);
  return enrol(students, people, matchPeople(students, people, table.name), table.name);
}

import { TableError, type Table } from '../../table/table';
import { newStudent, titleOf, type Student } from '../student';
import { matchPeople, peopleIn, type Person } from './people';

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

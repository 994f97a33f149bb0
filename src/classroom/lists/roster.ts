import { fullMarks, type Config } from '../../assignment/config';
import { rounded } from '../../assignment/points';
import { parseNumber } from '../../table/cell';
import { looseName } from '../../table/columns';
import { TableError, type Table } from '../../table/table';
import { matchPeople, peopleIn, type Person } from './people';
import { newStudent, titleOf, type Student } from './student';

export const wrongList = (file: string, sender: Student): TableError =>
  new TableError(
    `Nobody in ${file} is in the download, which has students such as ${titleOf(sender)}. ` +
      'Is it the list of this class and this assignment?',
  );

/**
 * Gives students their listed names, and returns the class with those who sent nothing. `idsAgree`
 * says that the list's ids are the gradebook's.
 */
export function enrol(
  students: readonly Student[],
  people: readonly Person[],
  pairs: ReadonlyMap<Person, Student>,
  file: string,
  idsAgree: boolean = [...pairs].some(([{ ids }, { id }]) => ids[0] === id),
): Student[] {
  const listed = new Set(pairs.values());
  for (const student of students) {
    if (!listed.has(student)) student.problems.push(`Not found in ${file}.`);
  }

  const used = new Set(students.map(({ id }) => id));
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
  const pairs = matchPeople(students, people, table.name);
  if (pairs.size === 0 && students.length > 0) throw wrongList(table.name, students[0]);
  return enrol(students, people, pairs, table.name);
}

/** An import leaves an assignment's points as they are. A Canvas gradebook shows them. */
export function otherTotalIn(roster: Table, config: Config): string[] {
  const { title, canvasId } = config;
  const total = fullMarks(config);
  const column = roster.columns.findIndex((name) => {
    const [, own, id] = /^(.*) \((\d+)\)$/.exec(name) ?? [];
    return canvasId ? Number(id) === canvasId : own === title;
  });
  const row = roster.rows.find(({ cells }) => looseName(cells[0]) === 'pointspossible');
  const cell = row?.cells[column] ?? '';
  const points = parseNumber(cell, /,\d\d?\s*$/.test(cell) ? ',' : '.');
  if (!(points >= 0) || points === total) return [];
  return [
    `In Canvas, ${roster.columns[column]} has ${points} points, but these grades are out of ${total}. An import does not change that. Set "total" to ${rounded(points - total + config.total)} in the config, or change the points in Canvas.`,
  ];
}

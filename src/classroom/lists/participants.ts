import { latestOf, parseTime } from '../../assignment/times';
// Whose each Moodle folder is, and what the grading worksheet says about them.
import { findColumn, looseName } from '../../table/columns';
import { quoted, type Row } from '../../table/table';
import type { Group } from './groups';
import { shareAWord, type Person } from './people';
import { enrol, wrongList } from './roster';
import type { Student } from './student';
import { participantOf, type Worksheet } from './worksheet';

const STATUS_COLUMNS = ['Status', 'Statut', 'Estado', 'Stato', 'Estat'];
const DUE_COLUMNS = ['Due date', 'Fälligkeitsdatum', 'Date de remise', 'Fecha de entrega'];
const DRAFT = /draft|entwurf|brouillon|borrador|rascunho|bozza|esborrany|concept|utkast|kladde/i;
const EXTENSION = /Extension granted until:? (.+?)(?: - |$)/;

/** The column of a group assignment. In another language, it is the one that the folders name. */
function groupColumn({ table, grade }: Worksheet, folders: readonly Student[]): number | undefined {
  const names = new Set(folders.map(({ name }) => looseName(name)).filter(Boolean));
  const namesFolder = (j: number): boolean =>
    j > 1 && j < grade && table.rows.some(({ cells }) => names.has(looseName(cells[j])));
  return findColumn(table, 'Group') ?? [...table.columns.keys()].find(namesFolder);
}

/** What a row says about the hand-in. */
function applyRow(student: Student, { cells }: Row, { table, time }: Worksheet): void {
  const [status, due] = [STATUS_COLUMNS, DUE_COLUMNS].map(
    (names) => cells[findColumn(table, ...names) ?? -1] ?? '',
  );
  if (time !== undefined) student.time = parseTime(cells[time]);
  student.due = latestOf([parseTime(due), parseTime(EXTENSION.exec(status)?.[1] ?? '')]);
  if (/\d/.test(due) && !parseTime(due)) {
    student.problems.push(`The due date in the worksheet cannot be read: ${quoted(due)}.`);
  }
  if (DRAFT.test(status)) student.problems.push('In Moodle this is still a draft, not submitted.');
}

/**
 * The worksheet is a roster too, and has the hand-in times and the groups. A folder counts as a
 * participant's only if the name fits as well as the number, since that may be a group's.
 */
export function applyWorksheet(
  folders: readonly Student[],
  sheet: Worksheet,
): { students: Student[]; groups: Group[] } {
  const { rows, name: file } = sheet.table;
  const column = groupColumn(sheet, folders);
  const groupOf = ({ cells }: Row): string => cells[column ?? -1]?.trim() ?? '';
  const groupNames = new Set(rows.map(groupOf).map(looseName).filter(Boolean));
  const { shared = [], own = [] } = Object.groupBy(folders, ({ name }) =>
    groupNames.has(looseName(name)) ? 'shared' : 'own',
  );

  // Blind marking leaves the names out, and the second column is then another.
  const names = [...new Set(own.map(({ name }) => name))];
  const isNamed =
    column !== 1 &&
    findColumn(sheet.table, ...STATUS_COLUMNS) !== 1 &&
    (shared.length > 0 ||
      names.length === 0 ||
      names.some((name) => rows.some(({ cells }) => shareAWord(name, cells[1]))));
  const people = rows.map((row): Person => {
    const addresses = row.cells.filter((cell) => /^[^\s@]+@[^\s@]+$/.test(cell));
    const name = isNamed ? row.cells[1].trim() : '';
    return { row, name, ids: [participantOf(row)!, ...addresses] };
  });
  const fits = (folder: Student, { name, row }: Person): boolean =>
    column === undefined || !name
      ? shareAWord(folder.name, name || row.cells[0])
      : looseName(folder.name).includes(looseName(name));
  const byId = new Map(people.map((person) => [person.ids[0], person]));
  const pairs = new Map<Person, Student>();
  for (const folder of own) {
    const person = byId.get(folder.id);
    if (person && fits(folder, person)) pairs.set(person, folder);
    // Moodle takes a grade only on a row of its own worksheet.
    else folder.isUnlinked = true;
    if (person && folder.isUnlinked) {
      folder.problems.push(`In ${file}, the number ${folder.id} is somebody else's.`);
      folder.id = `${folder.id} ${folder.name}`;
    }
  }

  if (pairs.size + shared.length === 0 && own.length > 0) throw wrongList(file, own[0]);
  const students = enrol(own, people, pairs, file, true);
  const enrolled = new Map(students.map((student) => [student.id, student]));
  const studentOf = ({ ids }: Person): Student => enrolled.get(ids[0])!;
  for (const person of people) applyRow(studentOf(person), person.row, sheet);

  const groups = [...Map.groupBy(people, ({ row }) => groupOf(row))].flatMap(([name, listed]) => {
    const members = listed.map(studentOf);
    const isNamedSo = (folder: Student): boolean => looseName(folder.name) === looseName(name);
    const group = { name, members, folders: shared.filter(isNamedSo) };
    // Older versions give each member a copy, in a folder such as "Group A-Full Name".
    const hasCopies = members.some(({ aliases }) => aliases[0]?.startsWith(`${name}-`));
    return name && (group.folders.length > 0 || hasCopies) ? group : [];
  });
  return { students, groups };
}

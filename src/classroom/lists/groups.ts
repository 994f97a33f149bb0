import type { Config } from '../../assignment/config';
import { dueFor } from '../../assignment/lateness';
import { latestOf } from '../../assignment/times';
// Students who hand in together, and get one score.
import { looseName, requireColumn } from '../../table/columns';
import { TableError, quoted, type Table } from '../../table/table';
import { directoryOf, plainId } from './directory';
import { byName, newStudent, titleOf, type Student } from './student';

export interface Group {
  name: string;
  members: Student[];
  /** What was handed in under the group's own name. These are nobody's row. */
  folders: Student[];
}

function linesOf(table: Table): { group: string; student: string; where: string }[] {
  const columns = [
    requireColumn(table, 'group', 'group name', 'team'),
    requireColumn(table, 'student', 'id', 'name'),
  ];
  return table.rows.map(({ line, cells }) => {
    const [group, student] = columns.map((j) => cells[j].normalize().trim());
    return { group, student, where: `${table.name}, line ${line}` };
  });
}

/** Those of `senders` that go by the name of a group, and not of a student. */
export function groupFolders(senders: readonly Student[], table: Table): Student[] {
  const lines = linesOf(table);
  const { matches } = directoryOf(senders);
  const members = new Set(lines.flatMap(({ student }) => matches(student)));
  const names = new Set(lines.map(({ group }) => looseName(group)).filter(Boolean));
  // Moodle numbers groups and participants alike, so there a member's id proves nothing.
  return senders.filter(
    (sender) => names.has(looseName(sender.name)) && (sender.returnPrefix || !members.has(sender)),
  );
}

/**
 * The groups of a `--groups` file, and the members who are not among `students`. If `isWholeClass`,
 * there can be none: such a name is a slip of the pen.
 */
export function readGroups(
  table: Table,
  students: readonly Student[],
  folders: readonly Student[],
  isWholeClass: boolean,
): { groups: Group[]; newcomers: Student[] } {
  const directory = directoryOf(students);
  const lines = linesOf(table).filter(({ group }) => group !== '');
  const ids = new Set(students.map(({ id }) => id));
  const idsAgree = lines.some(({ student }) => ids.has(plainId(student)));
  const newcomers = new Map<string, Student>();
  function newcomer(id: string): Student {
    const isUnlinked = !idsAgree || !/^\d+$/.test(id);
    return newcomers.getOrInsert(id.toLowerCase(), { ...newStudent(id, id, 0), isUnlinked });
  }

  const groups = new Map<string, Group>();
  const groupOf = new Map<Student, Group>();
  for (const { group: name, student: typed, where } of lines) {
    if (typed === '') throw new TableError(`${where} names no student.`);
    const student = isWholeClass
      ? directory.require(typed, where)
      : (directory.find(typed, where) ?? newcomer(plainId(typed)));
    const own = folders.filter((folder) => looseName(folder.name) === looseName(name));
    const key = name.normalize('NFKC').toLowerCase().replace(/\s/g, '');
    const group = groups.getOrInsert(key, { name, members: [], folders: own });
    const other = groupOf.get(student);
    if (other === group) continue;
    if (other) {
      throw new TableError(`${where}: ${titleOf(student)} is in ${quoted(other.name)} already.`);
    }
    groupOf.set(student, group);
    group.members.push(student);
  }
  const [twins] = Map.groupBy(groups.values(), ({ folders: own }) => own[0] ?? {})
    .values()
    .filter((claimants) => claimants.length > 1);
  if (twins) {
    const [a, b] = twins.map(({ name }) => quoted(name));
    throw new TableError(`${table.name}: ${a} and ${b} fit the same folder. Rename one of them.`);
  }
  return { groups: [...groups.values()], newcomers: [...newcomers.values()] };
}

/** Gives each member the group's hand-in, and the latest due date that any of them has. */
export function joinGroup({ name, members, folders }: Group, config: Config): void {
  const senders = [...folders, ...members].filter(({ attempts }) => attempts > 0);
  const attempts = Math.max(0, ...senders.map((sender) => sender.attempts));
  const attachment = senders.find((sender) => sender.attachment)?.attachment;
  const latest = (times: (string | undefined)[]): string | undefined =>
    latestOf(times, config.timeZone);
  const time = latest(members.map((member) => member.time));
  const due = latest(members.map(({ id, due: own }) => dueFor(config, { due: own, names: [id] })));
  const group = { name, holder: members.toSorted(byName)[0].id };
  for (const sender of senders) Object.assign(sender, { group, time: sender.time ?? time });
  for (const member of members) {
    Object.assign(member, { group, attempts, due, attachment: member.attachment ?? attachment });
    member.problems.push(...folders.flatMap(({ problems }) => problems));
  }
}

import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import type { Config } from '../../assignment/config';
import { showTime } from '../../assignment/times';
import { builtScripts, kitPath, kitVersion } from '../../common/kit';
import { listed } from '../../common/listed';
import type { Course } from '../../course/course';
import { quoted, TableError } from '../../table/table';
import type { Download } from '../download/download';
import { directoryOf } from '../lists/directory';
import { groupFolders, joinGroup, readGroups, type Group } from '../lists/groups';
import { applyWorksheet } from '../lists/participants';
import { applyRoster, otherTotalIn } from '../lists/roster';
import { byName, titleOf, type Student } from '../lists/student';
import { readTimes } from '../lists/times-list';
import { readWorksheet, type Worksheet } from '../lists/worksheet';
import type { Inputs } from './inputs';
import { sha256, type Classroom } from './records';

/** Changes with any change to the built kit, even under the same version number. */
function kitBuild(): string {
  const hashes = builtScripts().map((name) => sha256(readFileSync(kitPath('dist', name))));
  return sha256(hashes.join()).slice(0, 12);
}

/** The config with each extension under its student's id, however the instructor wrote the name. */
function withOwnExtensions(config: Config, students: Student[], notices: string[]): Config {
  const { find } = directoryOf(students);
  const extensions = Object.entries(config.extensions).flatMap(([name, due]) => {
    const student = find(name, 'The config\'s "extensions"');
    if (!student) notices.push(`"${name}" has an extension, but is not in this class.`);
    return student ? [[student.id, due]] : [];
  });
  return { ...config, extensions: Object.fromEntries(extensions) };
}

/** Says so if the config's due date is nobody's, since the worksheet's dates take its place. */
function unusedDue({ due, timeZone }: Config, students: readonly Student[]): string[] {
  const own = new Set(students.flatMap((student) => student.due ?? []));
  const shown = [...own].map((time) => showTime(time, timeZone));
  return due &&
    own.size > 0 &&
    students.every((each) => each.due ?? each.isUnlinked) &&
    !shown.includes(showTime(due, timeZone))
    ? [`The worksheet's due dates count (${listed(shown)}), and not the one in the config.`]
    : [];
}

/** Everyone in the class, from the download and the lists, and the groups that they work in. */
function classOf(
  download: Download,
  inputs: Inputs,
  worksheet: Worksheet | undefined,
  notices: string[],
): { students: Student[]; groups: Group[] } {
  const [roster, list] = [inputs.roster?.value, inputs.groups?.value];
  // In Canvas a group's files carry the id of a member, which a roster can put a name to.
  const isMembers = download.layout === 'Canvas' && roster;
  const folders = list && !isMembers ? groupFolders(download.students, list) : [];
  let students = download.students.filter((student) => !folders.includes(student));
  let groups: Group[] = [];
  if (worksheet) ({ students, groups } = applyWorksheet(students, worksheet));
  if (roster) students = applyRoster(students, roster);
  if (!list) return { students, groups };

  folders.push(...groups.flatMap((group) => group.folders));
  const read = readGroups(list, students, folders, Boolean(roster ?? worksheet));
  const unknown = listed(read.newcomers.map(titleOf), 20);
  if (unknown) notices.push(`Known only from ${list.name}, so check the spelling: ${unknown}.`);
  const named = new Set(read.groups.flatMap((group) => [...group.members, ...group.folders]));
  // The list goes before the worksheet, but no folder may be left without a row.
  for (const group of groups) {
    group.members = group.members.filter((member) => !named.has(member));
    group.folders = group.folders.filter((folder) => !named.has(folder));
    if (group.members.length > 0 || group.folders.length === 0) continue;
    throw new TableError(
      `${list.name} has no group ${quoted(group.name)}, under which its members handed in.`,
    );
  }
  const rest = groups.filter(({ members }) => members.length > 0);
  return { students: [...students, ...read.newcomers], groups: [...read.groups, ...rest] };
}

/** Joins the download with the instructor's lists. The seed is new. */
export function assemble(
  course: Course,
  download: Download,
  config: Config,
  inputs: Inputs,
): Classroom {
  const { layout, strays } = download;
  const notices =
    strays.length > 0 ? [`These files belong to no student: ${listed(strays, 50)}.`] : [];
  const senders = download.students.map(({ id }) => id).sort();
  const worksheet = inputs.worksheet && readWorksheet(inputs.worksheet.value);
  const { students, groups } = classOf(download, inputs, worksheet, notices);
  if (inputs.times) {
    const folders = groups.flatMap((group) => group.folders);
    const { times, unmatched } = readTimes([...folders, ...students], inputs.times.value);
    for (const [student, time] of times) student.time = time;
    const lines = listed(unmatched);
    if (lines) notices.push(`These lines of the times file name no one student: ${lines}.`);
  }
  if (layout === 'Moodle' && !worksheet) {
    notices.push(
      "For grades and feedback to upload, add Moodle's grading worksheet with --worksheet FILE.",
    );
  }
  if (inputs.roster) notices.push(...otherTotalIn(inputs.roster.value, config));
  notices.push(...unusedDue(config, students));
  const own = withOwnExtensions(config, students, notices);
  for (const group of groups) joinGroup(group, own);
  return {
    kit: { version: kitVersion, build: kitBuild() },
    course: course.origin && { title: course.title, version: course.origin.version },
    seed: randomInt(2 ** 31),
    config: own,
    layout,
    students: students.toSorted(byName),
    senders,
    worksheet,
    options: Object.keys(inputs),
    notices,
  };
}

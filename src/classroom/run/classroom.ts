import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { builtScripts, kitPath, kitVersion } from '../../common/kit';
import { listed } from '../../common/listed';
import { readTable } from '../../table/file';
import type { Config } from '../config';
import type { Download } from '../download/download';
import { directoryOf } from '../lists/directory';
import { applyRoster } from '../lists/roster';
import { readTimes } from '../lists/times-list';
import { applyWorksheet, readWorksheet } from '../lists/worksheet';
import { byName, type Student } from '../student';
import { sha256, type Classroom } from './records';

const FILE_OPTIONS = ['config', 'roster', 'worksheet', 'times'] as const;

export type ClassOptions = Partial<Record<(typeof FILE_OPTIONS)[number], string>> & {
  seed?: number;
};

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

/** Joins the download with the instructor's lists. The seed is new, unless one is given. */
export function assemble(download: Download, config: Config, options: ClassOptions): Classroom {
  const { layout, strays } = download;
  const notices = strays.length > 0 ? [`These files belong to no student: ${listed(strays)}.`] : [];
  const worksheet = options.worksheet ? readWorksheet(readTable(options.worksheet)) : undefined;
  let { students } = download;
  if (worksheet) students = applyWorksheet(students, worksheet);
  if (options.roster) students = applyRoster(students, readTable(options.roster));
  if (options.times) {
    const { times, unmatched } = readTimes(students, readTable(options.times));
    for (const [student, time] of times) student.time = time;
    const lines = listed(unmatched);
    if (lines) notices.push(`These lines of the times file name no one student: ${lines}.`);
  }
  if (layout === 'Moodle' && !worksheet) {
    notices.push("For grades to upload, add Moodle's grading worksheet with --worksheet FILE.");
  }
  return {
    kit: { version: kitVersion, build: kitBuild() },
    seed: options.seed ?? randomInt(2 ** 31),
    config: withOwnExtensions(config, students, notices),
    layout,
    students: students.toSorted(byName),
    worksheet,
    options: FILE_OPTIONS.filter((name) => options[name] !== undefined),
    notices,
  };
}

import { strToU8, zipSync } from 'fflate';
import { ANSWERS_FILE } from '../../assignment/answers';
import { PACK_NAME, packWork, ZIP_DATE } from '../../intake/pack';
import { formatCsv } from '../../table/write';
import type { SampleLayout } from './layouts';
import { codeWriter, type CodeOptions } from './student-code';

export interface SampleOptions extends CodeOptions {
  students: number;
  layout: SampleLayout;
}

type Uploads = [name: string, content: string | Uint8Array][];

const DUE = Temporal.PlainDateTime.from('2027-01-15T23:59');

const ANSWERS = `1. Before scaling the clusters are bands of income, since a dollar counts as much as a year.
2. Inertia falls fast at first, and then hardly at all. It never rises.
3. The bad start has two centroids in one group.
`;

const nameOf = (n: number): string => `Student ${String(n).padStart(3, '0')}`;
const isLate = (n: number): boolean => n % 13 === 5;
const timeOf = (n: number): Temporal.PlainDateTime =>
  DUE.add({ minutes: isLate(n) ? 200 : -((n * 97) % 4000) });
const clockOf = (n: number): string =>
  timeOf(n).toLocaleString('en-US', { timeStyle: 'short' }).replace(/\s/, ' ');
const dateOf = (n: number): string =>
  timeOf(n).toPlainDate().toLocaleString('en-US', { dateStyle: 'medium' });

/** Most hand in what `pack` made. The rest do what students do. */
function uploadsOf(n: number, files: Map<string, string>): Uploads {
  const renamed = (rename: (name: string) => string): Map<string, string> =>
    new Map([...files].map(([name, text]) => [rename(name), text]));
  if (n % 100 === 11) return [['report.pdf', '%PDF-1.4\n']];
  if (n % 50 === 14) files.delete([...files.keys()].at(-1)!);
  if (n % 50 === 19) files.set('lloyd.ts', `${files.get('lloyd.ts')}}\n`);
  if (n % 10 === 2) return [...files, [ANSWERS_FILE, ANSWERS]];
  if (n % 10 === 6) return [...renamed((name) => name.replace('lloyd.ts', 'lloyd-1.ts'))];
  if (n % 10 !== 8) return [[PACK_NAME, packWork(files, ANSWERS)]];
  const folder = renamed((name) => `homework/work/${name}`);
  return [['homework.zip', packWork(folder.set('__MACOSX/homework/work/._lloyd.ts', '\0'))]];
}

const ENTRY_NAMES: Record<SampleLayout, (n: number, file: string, i: number) => string> = {
  canvas: (n, file, i) =>
    `${nameOf(n).toLowerCase().replace(' ', '')}_${isLate(n) ? 'LATE_' : ''}${4000 + n}_${900_000 + 20 * n + i}_${file}`,
  moodle: (n, file) => `${nameOf(n)}_${4000 + n}_assignsubmission_file/${file}`,
  blackboard: (n, file) =>
    `k-means_s${4000 + n}_attempt_${timeOf(n).toString().replace(/[T:]/g, '-')}_${file}`,
  brightspace: (n, file) =>
    `${4000 + n}-7001 - ${nameOf(n)} - ${dateOf(n)} ${clockOf(n).replace(':', '')}/${file}`,
  folders: (n, file) => `${nameOf(n).toLowerCase().replace(' ', '-')}/${file}`,
};

/** A download of generated submissions, named as the system would name them. */
export function sampleDownload(options: SampleOptions): Uint8Array {
  const { students, layout } = options;
  const codeOf = codeWriter(options);
  const entries: Record<string, Uint8Array> = {};
  for (let n = 1; n <= students; n++) {
    for (const [i, [file, content]] of uploadsOf(n, codeOf(n)).entries()) {
      const bytes = typeof content === 'string' ? strToU8(content) : content;
      entries[ENTRY_NAMES[layout](n, file, i)] = bytes;
    }
    if (layout !== 'blackboard') continue;
    const receipt = ENTRY_NAMES.blackboard(n, '', 0).replace(/_$/, '.txt');
    entries[receipt] = strToU8(`Name: ${nameOf(n)} (s${4000 + n})\nAssignment: k-means\n`);
  }
  return zipSync(entries, { mtime: ZIP_DATE });
}

/** Moodle's grading worksheet for that download, with one more student who sent nothing. */
export function sampleWorksheet(students: number): string {
  const header =
    'Identifier,Full name,Email address,Status,Grade,Maximum Grade,Grade can be changed,' +
    'Last modified (submission),Last modified (grade),Feedback comments';
  const rows = Array.from({ length: students + 1 }, (_, i) => {
    const n = i + 1;
    const day = timeOf(n).toPlainDate().toLocaleString('en-GB', { dateStyle: 'full' });
    const time = n > students ? '-' : `${day}, ${clockOf(n)}`;
    const status = n > students ? 'No submission' : 'Submitted for grading';
    const who = [`Participant ${4000 + n}`, nameOf(n), `s${4000 + n}@example.edu`];
    return [...who, status, '', '20.00', 'Yes', time, '-', ''];
  });
  return formatCsv([header.split(','), ...rows]);
}

import { listed } from '../../common/listed';
import { isSourceFile } from '../../sandbox/resolve';
import { MAX_FILE_CHARACTERS } from '../../sandbox/sandbox';
import { sourceText } from '../../sandbox/source-text';
import { chooseLessons, ranked, type Choice, type TextFile } from './choose';
import { folderOf, nameOf, type Entry } from './entry';
import { doubtThatIs, isCode, isLesson, LESSONS, readName, type FileName } from './file-names';
import { addHelpers } from './helpers';
import { inCopyOfKit, isWrittenByKit } from './kits-own';
import { unpack, whyUnreadable } from './unpack';

export const ANSWERS_FILE = 'answers.md';

/** A student's folder as it was meant, recovered from what they sent. Plain JSON. */
export interface Work {
  /** Source text by path, each lesson under its proper name. Empty if there is no lesson file. */
  files: Record<string, string>;
  answers?: string;
  /** When the latest of the files in use (or else of all) came in, where the download tells. */
  time?: string;
  /** What was refused, unreadable or ambiguous: someone should look. */
  problems: string[];
  /** What was put right without any doubt. */
  remarks: string[];
}

const MAX_FILE_BYTES = 4 * MAX_FILE_CHARACTERS;
const MAX_CODE_MEGABYTES = 10;

const isAnswers = ({ stem, extension }: FileName): boolean =>
  stem.toLowerCase() === 'answers' && ['.md', ''].includes(extension);

/** Reads files until the student's allowance of code is spent. */
function textReader(problems: string[]): (entries: Entry[]) => Promise<TextFile[]> {
  let left = MAX_CODE_MEGABYTES * 1e6;
  return async (entries) => {
    const files: TextFile[] = [];
    for (const entry of entries) {
      const refuse = (why: string): number => problems.push(`${entry.path} was refused: ${why}.`);
      if (entry.size > MAX_FILE_BYTES) refuse(`it is over the limit of ${MAX_FILE_BYTES / 1e6} MB`);
      else if ((left -= entry.size) < 0) refuse(`the code is over ${MAX_CODE_MEGABYTES} MB in all`);
      else {
        await entry.read().then(
          (bytes) => files.push({ ...readName(entry.path), entry, text: sourceText(bytes) }),
          (error) => refuse(whyUnreadable(error)),
        );
      }
    }
    return files;
  };
}

function explain(choices: readonly Choice[], { problems, remarks }: Work): void {
  for (const { lesson, file, rivals } of choices) {
    const { path } = file.entry;
    const taken = `${path} was taken as ${lesson}${file.extension || '.ts'}`;
    const others = listed(rivals.map(({ entry }) => entry.path));
    if (others) problems.push(`${taken}, but there is also a different ${others}.`);
    else if (doubtThatIs(lesson, file)) problems.push(`${taken}, which is a guess.`);
    else if (nameOf(path) !== lesson + file.extension) remarks.push(`${taken}.`);
  }
  const homes = [...new Set(choices.map(({ file }) => folderOf(file.entry.path) || './'))];
  if (homes.length > 1) problems.push(`The files come from several folders: ${listed(homes)}.`);
  if (new Set(choices.map(({ file }) => file.entry.time)).size > 1) {
    problems.push('The last attempt lacks some lessons, which were taken from an earlier one.');
  }
  const ours = homes.find((home) => /(^|\/)(starter|solutions)\/$/i.test(home));
  if (ours)
    problems.push(`The files are in ${ours}, which is also the name of a folder of the kit.`);
}

/**
 * Finds one student's work among all that they sent, be it files, folders or zips. `whyRefuse` sees
 * the path of every file, and may give a reason to take none.
 */
export async function findWork(
  entries: readonly Entry[],
  whyRefuse?: (paths: string[]) => string | undefined,
): Promise<Work> {
  const work: Work = { files: {}, problems: [], remarks: [] };
  const read = textReader(work.problems);
  const all = (await unpack(entries, work.problems)).filter(({ path }) => !isWrittenByKit(path));
  const isOurs = inCopyOfKit(all.map(({ path }) => path));
  const own = all.filter(({ path }) => !isOurs(path));
  const refusal = whyRefuse?.(own.map(({ path }) => path));
  if (refusal) return { ...work, problems: [refusal] };
  const named = (test: (name: FileName) => boolean): Entry[] =>
    own.filter(({ path }) => test(readName(path)));

  const candidates = await read(named(isLesson));
  const choices = chooseLessons(candidates, LESSONS);
  for (const { lesson, file } of choices) {
    work.files[lesson + (isSourceFile(file.name) ? file.extension : '.ts')] = file.text;
  }
  explain(choices, work);
  const chosen = choices.map(({ file }) => file);

  const homes = [...new Set(chosen.map(({ entry }) => folderOf(entry.path)))];
  const isAtHome = ({ path }: Entry): boolean => homes.some((home) => path.startsWith(home));
  const helpers = await read(named((name) => isCode(name) && !isLesson(name)).filter(isAtHome));
  const spare = candidates.filter((file) => isCode(file) && isAtHome(file.entry));
  const used = [...chosen, ...addHelpers(work.files, [...helpers, ...spare], homes)];
  const dated = used.length > 0 ? used.map(({ entry }) => entry) : entries;
  work.time = dated
    .flatMap(({ time }) => time ?? [])
    .sort()
    .at(-1);

  work.answers = ranked(await read(named(isAnswers)), ({ entry, copy }) => [
    -(entry.upload ?? 0),
    Number(!homes.includes(folderOf(entry.path))),
    copy,
  ])[0]?.text;

  if (choices.length === 0) {
    const sent = listed(own.map(({ path }) => path));
    const kit = 'There is a copy of the kit, whose starter/ and solutions/ are never graded.';
    const found = own.length < all.length ? ` ${kit}` : sent && ` There is only ${sent}.`;
    work.problems.push(`No lesson file was found.${found}`);
  }
  if (work.problems.length > 20) {
    work.problems.splice(19, Infinity, `There are ${work.problems.length - 19} more problems.`);
  }
  return work;
}

import { isUntouched } from '../assignment/answers';
import { listed } from '../common/listed';
import { isSourceFile } from '../sandbox/resolve';
import { MAX_FILE_CHARACTERS } from '../sandbox/sandbox';
import { sourceText } from '../sandbox/source-text';
import { chooseLessons, ranked, type Choice, type TextFile } from './choose';
import { firstArrival, folderOf, lastArrival, nameOf, type Arrival, type Entry } from './entry';
import { isPlainText, isSetting } from './file-kinds';
import {
  doubtThatIs,
  exportsLesson,
  isCode,
  isLesson,
  readName,
  type FileName,
  type KnownLesson,
} from './file-names';
import { addHelpers } from './helpers';
import { inCopyOfKit, isWrittenByKit } from './kits-own';
import { newLedger, refuse, settle, type Ledger, type Received } from './ledger';
import { overlookedIn, settleTheRest } from './leftovers';
import { outlineOf } from './outline';
import { unpack, whyUnreadable } from './unpack';

/**
 * A student's folder as it was meant, recovered from what they sent. Plain JSON. It arrived when the
 * last of the code in use first did.
 */
export interface Work extends Arrival {
  /** Source text by path, each lesson under its proper name. Empty if there is no lesson file. */
  files: Record<string, string>;
  answers?: string;
  /** Every file that was sent, and what became of it. */
  received: Received[];
  /** What was refused, unreadable or ambiguous: someone should look. */
  problems: string[];
  /** What was put right without any doubt. */
  remarks: string[];
}

const MAX_FILE_BYTES = 4 * MAX_FILE_CHARACTERS;
const MAX_CODE_MEGABYTES = 10;
const IN_KIT = 'it is part of a copy of the kit';

const byPath = (a: { path: string }, b: { path: string }): number =>
  Number(a.path > b.path) - Number(a.path < b.path);

const isAnswers = ({ stem, extension }: FileName): boolean =>
  stem.toLowerCase() === 'answers' && ['.md', ''].includes(extension);

const fileNameOf = (lesson: string, { name, extension }: FileName): string =>
  lesson + (isSourceFile(name) ? extension : '.ts');

/** Reads files until the student's allowance of code is spent. */
async function readTexts(entries: readonly Entry[], ledger: Ledger): Promise<TextFile[]> {
  let left = MAX_CODE_MEGABYTES * 1e6;
  const files: TextFile[] = [];
  for (const entry of entries) {
    const fail = (why: string): void => refuse(ledger, entry, why);
    if (entry.size > MAX_FILE_BYTES) fail(`it is over the limit of ${MAX_FILE_BYTES / 1e6} MB`);
    else if ((left -= entry.size) < 0) fail(`the code is over ${MAX_CODE_MEGABYTES} MB in all`);
    else {
      const text = await entry.read().then(sourceText, (error) => fail(whyUnreadable(error)));
      if (text !== undefined)
        files.push({ ...readName(entry.path), ...outlineOf(text), entry, text });
    }
  }
  return files;
}

/** Those that may be code or answers. The likeliest come first, in case the allowance runs out. */
function textsAmong(lessons: readonly KnownLesson[], entries: readonly Entry[]): Entry[] {
  const { named, answers, code, other } = Object.groupBy(entries, ({ path }) => {
    const name = readName(path);
    if (isLesson(lessons, name)) return 'named';
    if (isAnswers(name)) return 'answers';
    return isCode(name) ? 'code' : isPlainText(path) ? 'other' : 'none';
  });
  return [named, answers, code, other].flatMap((part = []) =>
    part.toSorted((a, b) => a.size - b.size),
  );
}

function explain(choices: readonly Choice[], problems: string[], remarks: string[]): void {
  for (const { lesson, file, rivals } of choices) {
    const { path } = file.entry;
    const taken = `${path} was taken as ${fileNameOf(lesson.id, file)}`;
    const others = listed(rivals.map(({ entry }) => entry.path));
    if (others) problems.push(`${taken}, but there is also a different ${others}.`);
    else if (doubtThatIs(lesson.id, file) === 0) {
      if (nameOf(path) !== lesson.id + file.extension) remarks.push(`${taken}.`);
    } else if (exportsLesson(file.exports, lesson) && isCode(file)) {
      remarks.push(`${taken}, since it exports that lesson's functions.`);
    } else problems.push(`${taken}, which is a guess.`);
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

/** The files that the student made. The kit's own, and those of tools, are set aside. */
function ownAmong(all: readonly Entry[], ledger: Ledger): Entry[] {
  const isOurs = inCopyOfKit(all.map(({ path }) => path).filter((path) => !isWrittenByKit(path)));
  for (const entry of all) {
    const setAside = (why: string): void => settle(ledger, entry, 'set aside', why);
    if (isWrittenByKit(entry.path)) setAside('a command of the kit wrote it');
    else if (isOurs(entry.path)) setAside(IN_KIT);
    else if (isSetting(entry.path)) setAside('it is a setting, or a tool made it');
  }
  return all.filter((entry) => !ledger.fates.has(entry));
}

function whyNoLesson(own: readonly Entry[], { fates }: Ledger): string {
  const sent = listed(own.map(({ path }) => path));
  const kit = ' There is a copy of the kit, whose starter/ and solutions/ are never graded.';
  const hasKit = fates.values().some(({ reason }) => reason === IN_KIT);
  return `No lesson file was found.${hasKit ? kit : sent && ` There is only ${sent}.`}`;
}

/** Takes the lessons, their helpers and the answers from `own`, and settles every file. */
async function take(
  lessons: readonly KnownLesson[],
  own: readonly Entry[],
  ledger: Ledger,
): Promise<Omit<Work, 'problems' | 'received'>> {
  const texts = await readTexts(textsAmong(lessons, own), ledger);
  const sources = texts.filter((file) => !isAnswers(file));
  const choices = chooseLessons(sources, lessons);
  const chosen = choices.map(({ file }) => file);
  const files = Object.fromEntries(
    choices.map(({ lesson, file }) => [fileNameOf(lesson.id, file), file.text]),
  );
  const remarks: string[] = [];
  explain(choices, ledger.problems, remarks);
  const { added, imported } = addHelpers(lessons, files, sources.filter(isCode), chosen);
  for (const { entry } of [...chosen, ...added]) settle(ledger, entry, 'graded');
  const used = new Set([...chosen, ...imported]);
  const unused = sources.filter((file) => !used.has(file));
  ledger.problems.push(...overlookedIn(unused, choices));

  const homes = chosen.map(({ entry }) => folderOf(entry.path));
  const [answers] = ranked(texts.filter(isAnswers), ({ entry, copy, text }) => [
    Number(isUntouched(text)),
    -(entry.upload ?? 0),
    Number(!homes.includes(folderOf(entry.path))),
    copy,
  ]);
  const copies = Map.groupBy(texts, ({ text }) => text);
  const arrivalOf = ({ text }: TextFile): Arrival =>
    firstArrival(copies.get(text)!.map(({ entry }) => entry));
  if (answers) {
    const { entry } = answers;
    ledger.fates.set(entry, {
      path: entry.path,
      fate: 'kept',
      isAnswers: true,
      ...arrivalOf(answers),
    });
  }
  settleTheRest(ledger, own, texts);
  if (choices.length === 0) ledger.problems.push(whyNoLesson(own, ledger));
  const arrival = lastArrival(used.size > 0 ? [...used].map(arrivalOf) : own);
  return { files, answers: answers?.text, remarks, ...arrival };
}

/** A student's work, and the entry of each file that is kept. */
export interface Sorted {
  work: Work;
  kept: Map<Received, Entry>;
}

/** Like `findWork`, for a caller that will store the kept files. */
export async function sortOut(
  lessons: readonly KnownLesson[],
  entries: readonly Entry[],
  whyRefuse?: (paths: string[]) => string | undefined,
): Promise<Sorted> {
  const ledger = newLedger();
  const { fates, problems } = ledger;
  const own = ownAmong((await unpack(entries, ledger)).sort(byPath), ledger);
  const refusal = whyRefuse?.(own.map(({ path }) => path));
  if (refusal) {
    problems.splice(0, Infinity, refusal);
    for (const entry of own) settle(ledger, entry, 'set aside', 'it is part of a whole download');
  }
  const taken = refusal ? { files: {}, remarks: [] } : await take(lessons, own, ledger);
  if (problems.length > 20) {
    problems.splice(19, Infinity, `There are ${problems.length - 19} more problems.`);
  }
  const kept = [...fates].filter(([, { fate }]) => fate === 'kept');
  return {
    work: { ...taken, problems, received: [...fates.values()].sort(byPath) },
    kept: new Map(kept.map(([entry, received]) => [received, entry])),
  };
}

/**
 * Finds one student's work among all that they sent, be it files, folders or archives. `whyRefuse`
 * sees the path of every file, and may give a reason to take none.
 */
export const findWork = async (...sent: Parameters<typeof sortOut>): Promise<Work> =>
  (await sortOut(...sent)).work;

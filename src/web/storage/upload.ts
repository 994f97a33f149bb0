import { unzipSync } from 'fflate';
import { count } from '../../grading/values/show';
import { isZip, nameOf, type Entry } from '../../intake/entry';
import { findWork } from '../../intake/find-work';
import { unpack } from '../../intake/unpack';
import { stemOf } from '../../sandbox/resolve';
import { MAX_FILE_CHARACTERS } from '../../sandbox/sandbox';
import { sourceText } from '../../sandbox/source-text';
import { ANSWERS, SCRATCH } from '../content';
import { stubForBrowser } from '../export/wording';
import { lessons, site } from '../site';
import { PROGRESS_FILE, takeProgress } from './progress';
import { files as here, isStarted, replaceFile } from './saved';

const entryOf = (file: File): Entry => ({
  path: file.name,
  kind: 'file',
  size: file.size,
  read: async () => new Uint8Array(await file.arrayBuffer()),
});

/** The editor shows a lesson as NAME.ts, and imports prefer that name too. */
const nameHere = (path: string): string =>
  lessons.some(({ id }) => id === stemOf(path)) ? `${stemOf(path)}.ts` : path;

/** `grade` has no use for it, but the student has. */
async function scratchIn(entries: readonly Entry[]): Promise<string | undefined> {
  const scratch = (await unpack(entries)).find(
    ({ path, size }) => nameOf(path) === SCRATCH && size <= MAX_FILE_CHARACTERS,
  );
  return scratch?.read().then(sourceText, () => undefined);
}

/** `grade` passes over hidden folders, so this file is looked for apart. Gives a sentence on it. */
async function takeProgressIn(zip: Entry): Promise<string[]> {
  let isThere = false;
  try {
    const found = unzipSync(await zip.read(), {
      filter: ({ name, originalSize }) =>
        `/${name}`.endsWith(`/${PROGRESS_FILE}`) && originalSize <= MAX_FILE_CHARACTERS,
    });
    const [bytes] = Object.values(found);
    isThere = bytes !== undefined;
    const isTaken = isThere && (await takeProgress(sourceText(bytes)));
    return isTaken ? ['Took in your quiz answers and hints.'] : [];
  } catch {
    // A zip that cannot be opened is among the problems already.
    return isThere ? [`The quiz answers and hints in ${zip.path} could not be read.`] : [];
  }
}

function mayReplace(file: string, text: string): boolean {
  const wouldEmpty = text.trim() === '' && isStarted(file) && here.value.get(file)!.trim() !== '';
  return !wouldEmpty || confirm(`The uploaded ${file} is empty. Replace what you wrote here?`);
}

/** Takes in a zip or loose files, found as `grade` finds them. Gives sentences on how it went. */
export async function uploadWork(chosen: readonly File[]): Promise<string[]> {
  const entries = chosen.map(entryOf);
  const { files, answers, problems } = await findWork(site.held, entries);
  const scratch = await scratchIn(entries);
  if (Object.keys(files).length === 0 && (answers ?? scratch) === undefined) {
    return ['Nothing was changed.', ...problems];
  }

  const notes = problems.filter((problem) => !problem.startsWith('No lesson file was found'));
  const [taken, kept]: string[][] = [[], []];
  for (const [path, raw] of Object.entries({ ...files, [ANSWERS]: answers, [SCRATCH]: scratch })) {
    const [file, text] = [nameHere(path), raw?.replace(/\r\n?/g, '\n')];
    // A lesson that was not begun there must not push aside one that was written here.
    if (text === undefined || stubForBrowser(text) === site.starter[file]) continue;
    if (!mayReplace(file, text)) {
      notes.push(`${file} was left as it is.`);
      continue;
    }
    taken.push(file);
    if (replaceFile(file, text, 'before an upload')) kept.push(file);
  }
  for (const zip of entries.filter(({ path }) => isZip(path))) {
    notes.push(...(await takeProgressIn(zip)));
  }
  if (taken.length === 0) return ['No file was changed: there was no work to take in.', ...notes];
  const note = kept.length > 0 ? ` What was in ${kept.join(', ')} is kept below.` : '';
  return [`Took in ${count(taken.length, 'file')}: ${taken.join(', ')}.${note}`, ...notes];
}

import { count } from '../../grading/values/show';
import { nameOf, type Entry } from '../../intake/entry';
import { findWork } from '../../intake/find-work';
import { unpack } from '../../intake/unpack';
import { stemOf } from '../../sandbox/resolve';
import { MAX_FILE_CHARACTERS } from '../../sandbox/sandbox';
import { sourceText } from '../../sandbox/source-text';
import { ANSWERS, SCRATCH } from '../content';
import { stubForBrowser } from '../export/wording';
import { lessons, site } from '../site';
import { replaceFile } from './saved';
import { regrade } from './standing';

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

/** Takes in a zip or loose files, found as `grade` finds them. Gives sentences on how it went. */
export async function uploadWork(chosen: readonly File[]): Promise<string[]> {
  const entries = chosen.map(entryOf);
  const { files, answers, problems } = await findWork(site.held, entries);
  if (Object.keys(files).length === 0) return ['Nothing was changed.', ...problems];

  const found = { ...files, [ANSWERS]: answers, [SCRATCH]: await scratchIn(entries) };
  const [taken, kept]: string[][] = [[], []];
  for (const [path, raw] of Object.entries(found)) {
    const [file, text] = [nameHere(path), raw?.replace(/\r\n?/g, '\n')];
    // A lesson that was not begun there must not push aside one that was written here.
    if (text === undefined || stubForBrowser(text) === site.starter[file]) continue;
    taken.push(file);
    if (replaceFile(file, text, 'before an upload')) kept.push(file);
  }
  if (taken.length === 0) return ['Nothing was changed: no lesson in it is begun.', ...problems];
  void regrade();
  const note = kept.length > 0 ? ` What was in ${kept.join(', ')} is kept below.` : '';
  return [`Took in ${count(taken.length, 'file')}: ${taken.join(', ')}.${note}`, ...problems];
}

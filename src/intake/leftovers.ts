// The files that were not graded: each is kept for a person to read, or set aside with a reason.
import { listed } from '../common/listed';
import { isSourceFile } from '../sandbox/resolve';
import type { Choice, TextFile } from './choose';
import type { Entry } from './entry';
import { isOtherArchive, isPlainText, isReadable } from './file-kinds';
import { functionsAmong, isCode } from './file-names';
import { refuse, settle, type Ledger } from './ledger';
import { MAX_MEGABYTES } from './unpack';

const MAX_KEPT_FILES = 200;
const UNUSED_CODE = 'it is code that the graded files do not use';

/** Says where unused code defines a function of a lesson that would otherwise earn nothing. */
export function overlookedIn(unused: readonly TextFile[], choices: readonly Choice[]): string[] {
  const open = choices.filter(({ file }) => file.isUnwritten).map(({ lesson }) => lesson);
  return unused
    .filter((file) => isCode(file) && !file.isUnwritten)
    .flatMap(({ entry, declared }) =>
      open.flatMap((lesson) => {
        const names = functionsAmong(declared, lesson);
        return names.length > 1
          ? `${lesson.id}.ts is not written, but ${entry.path} defines ${listed(names)}.`
          : [];
      }),
    );
}

/** Why a file that is kept needs a look as well, if it does. */
function doubtAbout({ path }: Entry, text?: string): string | undefined {
  if (isOtherArchive(path)) return 'only zip and tar archives can be opened';
  if (isPlainText(path)) return text?.includes('\0') ? 'it is not text' : undefined;
  return isReadable(path) || isSourceFile(path) ? undefined : 'it is of an unknown kind';
}

/** Gives a fate to each of `entries` that has none. `texts` are those that were read. */
export function settleTheRest(
  ledger: Ledger,
  entries: readonly Entry[],
  texts: readonly TextFile[],
): void {
  const read = new Map(texts.map((file) => [file.entry, file]));
  const isSettled = (entry: Entry): boolean => ledger.fates.has(entry);
  const inUse = new Map(
    texts.filter(({ entry }) => isSettled(entry)).map(({ text, entry }) => [text, entry.path]),
  );
  const left = { files: MAX_KEPT_FILES, bytes: MAX_MEGABYTES * 1e6 };
  for (const entry of entries.filter((each) => !isSettled(each))) {
    const file = read.get(entry);
    const twin = file && inUse.get(file.text);
    if (twin) settle(ledger, entry, 'set aside', `it is the same as ${twin}`);
    else if (file?.isUnwritten && isCode(file)) {
      settle(ledger, entry, 'set aside', 'nothing in it is written yet');
    } else if (left.files === 0 || entry.size > left.bytes) {
      refuse(ledger, entry, `at most ${MAX_KEPT_FILES} files and ${MAX_MEGABYTES} MB are kept`);
    } else {
      left.files--;
      left.bytes -= entry.size;
      const doubt = doubtAbout(entry, file?.text);
      if (doubt) ledger.problems.push(`${entry.path} could be work, and was not read: ${doubt}.`);
      settle(ledger, entry, 'kept', doubt ?? (file && isCode(file) ? UNUSED_CODE : undefined));
    }
  }
}

import { folderOf, type Entry } from './entry';
import { doubtThatIs, type FileName } from './file-names';
import { PACK_NAME } from './kits-own';

export interface TextFile extends FileName {
  entry: Entry;
  text: string;
}

export interface Choice {
  lesson: string;
  file: TextFile;
  /** Other files that could be meant, and that differ. */
  rivals: TextFile[];
}

const countOf = (pattern: RegExp, text: string): number => text.match(pattern)?.length ?? 0;

/** Empty, or with a TODO for every function. */
function isUnwritten({ text }: TextFile): boolean {
  const todos = countOf(/throw new Error\(['"]TODO['"]\)/g, text);
  const functions = countOf(/^(export )?function |^export (const|let) /gm, text);
  return text.trim() === '' || todos >= Math.max(1, functions);
}

const exportsOf = ({ text }: TextFile): string[] =>
  text.match(/(?<=^export (?:function|const) )\w+/gm) ?? [];

const isJavaScript = ({ extension }: TextFile): boolean => extension.endsWith('js');
const homeOf = ({ entry }: TextFile): string => folderOf(entry.path);

/** Sorts by the first number that differs, and in the end by path, so that no order is left open. */
export function ranked(files: readonly TextFile[], rank: (file: TextFile) => number[]): TextFile[] {
  const ranks = new Map(files.map((file) => [file, rank(file)]));
  return files.toSorted((a, b) => {
    const gaps = ranks.get(a)!.map((each, i) => each - ranks.get(b)![i]);
    return gaps.find(Boolean) ?? (a.entry.path < b.entry.path ? -1 : 1);
  });
}

/** For each lesson that has a file, the one that the student most likely means. */
export function chooseLessons(files: readonly TextFile[], lessons: readonly string[]): Choice[] {
  const written = new Map<string, Set<string>>();
  for (const file of files) {
    const stem = file.stem.toLowerCase();
    if (!lessons.includes(stem) || isUnwritten(file)) continue;
    written.set(homeOf(file), (written.get(homeOf(file)) ?? new Set()).add(stem));
  }

  const attempts = [...new Set(files.map(({ entry }) => entry.time))].sort();

  return lessons.flatMap((lesson) => {
    const doubt = (file: TextFile): number | undefined => doubtThatIs(lesson, file);
    const plain = files.filter((file) => doubt(file) === 0);
    const isHelper = ({ stem }: TextFile): boolean =>
      plain.some(({ text }) => text.includes(`./${stem}`));
    const guesses = files.filter(
      (file) => doubt(file) === 1 && /\bexports?\b/.test(file.text) && !isHelper(file),
    );
    const [file, ...others] = ranked([...plain, ...guesses], (each) => [
      Number(isUnwritten(each)),
      -attempts.indexOf(each.entry.time),
      doubt(each)!,
      -(each.entry.upload ?? 0),
      Number(!/(^|\/)work\/$/i.test(homeOf(each))),
      Number(isJavaScript(each)),
      -(written.get(homeOf(each))?.size ?? 0),
      homeOf(each).split('/').length,
      // The plain name is the one that `check` ran.
      Number(each.copy > 0),
      -each.copy,
      Number(each.name !== lesson + each.extension),
    ]);
    if (!file) return [];
    const exported = new Set(exportsOf(file));
    // lloyd_v2.ts is another version of lloyd.ts, but lloyd_plots.ts is not.
    const isVersion = (other: TextFile): boolean =>
      doubt(other) === doubt(file) || exportsOf(other).some((name) => exported.has(name));
    // Who sends their whole folder sends along what `pack` last made of it.
    const isOldPack = (other: TextFile): boolean =>
      homeOf(file) !== '' && homeOf(other).startsWith(`${homeOf(file)}${PACK_NAME}/`);
    const isRival = (other: TextFile): boolean =>
      other.text !== file.text &&
      other.entry.time === file.entry.time &&
      isVersion(other) &&
      !isOldPack(other) &&
      isJavaScript(other) === isJavaScript(file) &&
      !isUnwritten(other);
    return { lesson, file, rivals: others.filter(isRival) };
  });
}

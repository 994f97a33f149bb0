import { folderOf, type Entry } from './entry';
import { doubtThatIs, type FileName } from './file-names';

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
  return text.trim() === '' || todos >= Math.max(1, countOf(/^(export )?function /gm, text));
}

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

  return lessons.flatMap((lesson) => {
    const doubt = (file: TextFile): number | undefined => doubtThatIs(lesson, file);
    const fits = (file: TextFile): boolean =>
      doubt(file) === 0 || (doubt(file) === 1 && /\bexports?\b/.test(file.text));
    const [file, ...others] = ranked(files.filter(fits), (each) => [
      Number(isUnwritten(each)),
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
    const isRival = (other: TextFile): boolean =>
      other.text !== file.text &&
      other.entry.time === file.entry.time &&
      doubt(other) === doubt(file) &&
      isJavaScript(other) === isJavaScript(file) &&
      !isUnwritten(other);
    return { lesson, file, rivals: others.filter(isRival) };
  });
}

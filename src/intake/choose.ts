import { stemOf } from '../sandbox/resolve';
import { folderOf, nameOf, type Entry } from './entry';
import {
  doubtThatIs,
  exportsLesson,
  functionsAmong,
  type FileName,
  type KnownLesson,
} from './file-names';
import { PACK_NAME } from './kits-own';
import type { Outline } from './outline';

export interface TextFile extends FileName, Outline {
  entry: Entry;
  text: string;
}

export interface Choice {
  lesson: KnownLesson;
  file: TextFile;
  /** Other files that could be meant, and that differ. */
  rivals: TextFile[];
}

/** Says whether any of `importers` names a file. An index goes by the name of its folder too. */
export function importedBy(
  importers: readonly TextFile[],
): (name: string, path: string) => boolean {
  const names = new Set(importers.flatMap(({ imports }) => [...imports]));
  return (name, path) => {
    const stem = stemOf(name).toLowerCase();
    const folder = nameOf(folderOf(path).slice(0, -1)).toLowerCase();
    return names.has(stem) || (stem === 'index' && names.has(folder));
  };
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
export function chooseLessons(
  files: readonly TextFile[],
  lessons: readonly KnownLesson[],
): Choice[] {
  const written = new Map<string, Set<string>>();
  for (const file of files) {
    const stem = file.stem.toLowerCase();
    if (lessons.every(({ id }) => id !== stem) || file.isUnwritten) continue;
    written.set(homeOf(file), (written.get(homeOf(file)) ?? new Set()).add(stem));
  }

  const attempts = [...new Set(files.map(({ entry }) => entry.time))].sort();
  const isImported = importedBy(files);
  const isNamed = (file: TextFile): boolean =>
    lessons.some(({ id }) => doubtThatIs(id, file) === 0);

  return lessons.flatMap((lesson) => {
    const isOtherLesson = ({ exports }: TextFile): boolean =>
      functionsAmong(exports, lesson).length === 0 &&
      lessons.some((other) => exportsLesson(exports, other));
    /** 0 for the lesson's name, 1 for a name like it, and 2 where only the exports tell. */
    const doubt = (file: TextFile): number | undefined =>
      doubtThatIs(lesson.id, file) ?? (exportsLesson(file.exports, lesson) ? 2 : undefined);
    const candidates = files.filter((file) => doubt(file) !== undefined);
    const plain = candidates.filter((file) => doubt(file) === 0);
    const isHelper = importedBy(plain);
    /** It has a job of its own, and only counts for this lesson if no written file is named so. */
    const isBusy = (file: TextFile): boolean =>
      doubt(file) === 2 && (isNamed(file) || isImported(file.name, file.entry.path));
    const hasOwnFile = plain.some((file) => !file.isUnwritten && !isOtherLesson(file));
    const guesses = candidates
      .filter((file) => doubt(file)! > 0 && /\bexports?\b/.test(file.text))
      .filter(({ name, stem, entry }) => !isHelper(name, entry.path) && !isHelper(stem, entry.path))
      .filter((file) => !hasOwnFile || !isBusy(file));
    const [file, ...others] = ranked([...plain, ...guesses], (each) => [
      Number(each.isUnwritten),
      Number(isOtherLesson(each)),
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
      Number(each.name !== lesson.id + each.extension),
    ]);
    if (!file) return [];
    // lloyd_v2.ts is another version of lloyd.ts, but lloyd_plots.ts is not.
    const isVersion = (other: TextFile): boolean =>
      doubt(other) === doubt(file) ||
      doubt(other) === 2 ||
      !other.exports.isDisjointFrom(file.exports);
    // Who sends their whole folder sends along what `pack` last made of it.
    const isOldPack = (other: TextFile): boolean =>
      homeOf(file) !== '' && homeOf(other).startsWith(`${homeOf(file)}${PACK_NAME}/`);
    const isCompiled = (other: TextFile): boolean =>
      isJavaScript(other) !== isJavaScript(file) &&
      other.name === stemOf(file.name) + other.extension;
    const isRival = (other: TextFile): boolean =>
      other.text !== file.text &&
      (other.entry.time === file.entry.time || other.entry.sender !== file.entry.sender) &&
      isVersion(other) &&
      !isOldPack(other) &&
      !(isOtherLesson(other) && !isOtherLesson(file)) &&
      !isCompiled(other) &&
      !other.isUnwritten;
    return { lesson, file, rivals: others.filter(isRival) };
  });
}

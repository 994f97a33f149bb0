import { stemOf } from '../sandbox/resolve';
import { importedBy, ranked, type TextFile } from './choose';
import { folderOf } from './entry';
import { exportsLesson, isLesson, type KnownLesson } from './file-names';

/**
 * Adds the other source files in the folders of the `chosen` lessons to `files`, under the names by
 * which the code imports them. Returns those that it added, and which of them are imported.
 */
export function addHelpers(
  lessons: readonly KnownLesson[],
  files: Record<string, string>,
  sources: readonly TextFile[],
  chosen: readonly TextFile[],
): { added: TextFile[]; imported: TextFile[] } {
  const homes = [...new Set(chosen.map(({ entry }) => folderOf(entry.path)))];
  const homesOf = ({ entry }: TextFile): string[] =>
    homes.filter((home) => entry.path.startsWith(home));
  const helpers = sources.filter((file) => homesOf(file).length > 0);
  const isNamed = importedBy([...chosen, ...helpers]);

  const [added, imported]: TextFile[][] = [[], []];
  for (const file of ranked(helpers, ({ entry, copy }) => [-(entry.upload ?? 0), copy])) {
    const isImported = (name: string): boolean => isNamed(name, file.entry.path);
    const name = !isImported(file.name) && isImported(file.stem) ? file.stem : stemOf(file.name);
    const isSpare =
      isLesson(lessons, file) || lessons.some((each) => exportsLesson(file.exports, each));
    if (isSpare && !isImported(name)) continue;
    for (const home of homesOf(file)) {
      const folder = folderOf(file.entry.path.slice(home.length));
      const path = folder + name + file.extension;
      // The lessons are settled, and no spare copy may stand in front of the chosen one.
      if (path in files || (folder === '' && lessons.some(({ id }) => id === name.toLowerCase())))
        continue;
      files[path] = file.text;
      added.push(file);
      if (isImported(name)) imported.push(file);
    }
  }
  return { added, imported };
}

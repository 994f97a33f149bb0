import { stemOf } from '../../sandbox/resolve';
import { ranked, type TextFile } from './choose';
import { folderOf, nameOf } from './entry';
import { isLesson, LESSONS } from './file-names';

/**
 * Adds the other source files to `files`, under the names by which the code imports them. `homes` are
 * the folders that the lessons came from. Returns those that are imported.
 */
export function addHelpers(
  files: Record<string, string>,
  helpers: readonly TextFile[],
  homes: readonly string[],
): TextFile[] {
  const code = [...Object.values(files), ...helpers.map(({ text }) => text)].join('\n');
  const specifiers = code.match(/(?<=['"`])\.\.?\/[^'"`\n]{1,255}(?=['"`])/g) ?? [];
  const imported = new Set(specifiers.map((path) => stemOf(nameOf(path)).toLowerCase()));
  const isImported = (name: string): boolean => imported.has(stemOf(name).toLowerCase());

  const used: TextFile[] = [];
  for (const file of ranked(helpers, ({ entry, copy }) => [-(entry.upload ?? 0), copy])) {
    const name = !isImported(file.name) && isImported(file.stem) ? file.stem : stemOf(file.name);
    if (isLesson(file) && !isImported(name)) continue;
    for (const home of homes.filter((each) => file.entry.path.startsWith(each))) {
      const folder = folderOf(file.entry.path.slice(home.length));
      const path = folder + name + file.extension;
      // The lessons are settled, and no spare copy may stand in front of the chosen one.
      if (path in files || (folder === '' && LESSONS.includes(name.toLowerCase()))) continue;
      files[path] = file.text;
      if (isImported(name)) used.push(file);
    }
  }
  return used;
}

// What students send along that is the kit's, and not their work.
import { folderOf } from './entry';

export const PACK_NAME = 'kmeans-work.zip';

/** By file type too, since a student may well keep their code in a folder called report/. */
const WRITTEN_BY_KIT = [
  /(^|\/)(report|plots|[^/]*-clusters)\/[^/]+\.(png|html|csv)$/,
  /(^|\/)debug\/[^/]+\.test\.ts$/,
  /(^|\/)(vitest\.config\.mjs|kmeans-kit\.d\.ts)$/,
];

/** What a command puts in a student's folder. `reset` keeps its copies in a hidden one. */
export const isWrittenByKit = (path: string): boolean =>
  WRITTEN_BY_KIT.some((pattern) => pattern.test(path));

const KIT_FOLDERS =
  'starter solutions graders lessons dist datasets src test scripts bench build docs templates presets samples';

/** A test for the paths that belong to a copy of the kit, and so are not the student's work. */
export function inCopyOfKit(paths: readonly string[]): (path: string) => boolean {
  const folders = new Set<string>();
  for (const path of paths) {
    for (let at = folderOf(path.toLowerCase()); at && !folders.has(at);) {
      folders.add(at);
      at = folderOf(at.slice(0, -1));
    }
  }
  const ours = new Set<string>();
  for (const folder of folders) {
    const root = /^(.*\/|)(starter|solutions)\/$/s.exec(folder)?.[1];
    if (root === undefined) continue;
    const has = (name: string): boolean => folders.has(`${root}${name}/`);
    // A lone solutions/ may well be what a student calls their own folder.
    const signs = ['starter', 'solutions', 'graders', 'lessons'].filter(has).length;
    const names = signs > 1 ? KIT_FOLDERS.split(' ') : has('work') ? ['starter', 'solutions'] : [];
    for (const name of names) ours.add(`${root}${name}/`);
  }
  return (path) => {
    const lower = path.toLowerCase();
    return [...lower.matchAll(/\//g)].some(({ index }) => ours.has(lower.slice(0, index + 1)));
  };
}

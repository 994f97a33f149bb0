import type { StudentFiles } from './sandbox';

/** In order of preference: `./lloyd.js` means lloyd.ts if there is one, as it does to `tsc`. */
const EXTENSIONS = ['.ts', '.mts', '.cts', '.tsx', '.js', '.mjs', '.cjs'];

export const isSourceFile = (path: string): boolean =>
  EXTENSIONS.some((extension) => path.toLowerCase().endsWith(extension));

export const stemOf = (path: string): string => path.replace(/\.([mc]?[tj]s|tsx)$/i, '');

/** The path, without extension, that an import means. Undefined if it leaves the folder. */
export function targetOf(importer: string, specifier: string): string | undefined {
  if (!/^\.\.?(\/|$)/.test(specifier)) return undefined;
  const parts = importer.split('/').slice(0, -1);
  for (const part of specifier.split('/')) {
    if (part === '..') {
      if (parts.pop() === undefined) return undefined;
    } else if (part !== '.' && part !== '') parts.push(part);
  }
  return stemOf(parts.join('/'));
}

/** Windows and macOS overlook case and how accents are encoded, so what ran there must run here. */
const folded = (path: string): string => path.normalize().toLowerCase();

const foldedPaths = new WeakMap<StudentFiles, Map<string, string>>();

export function findFile(files: StudentFiles, target: string): string | undefined {
  const candidates = [target, `${target}/index`].flatMap((stem) =>
    EXTENSIONS.map((extension) => stem + extension),
  );
  if (foldedPaths.get(files)?.size !== files.size) {
    foldedPaths.set(
      files,
      new Map([...files.keys()].reverse().map((path) => [folded(path), path])),
    );
  }
  const near = (candidate: string): string | undefined =>
    foldedPaths.get(files)!.get(folded(candidate));
  return candidates.find((path) => files.has(path)) ?? candidates.map(near).find(Boolean);
}

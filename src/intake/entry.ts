/** When something was handed in, as far as the download tells. */
export interface Arrival {
  time?: string;
  markedLate?: boolean;
}

/** Something in a folder or an archive. No path in it ever decides where a file is written. */
export interface Entry extends Arrival {
  /** With `/` between folders. It may lead anywhere: see `leavesFolder`. */
  path: string;
  /** Of `clutter`, such as node_modules, nothing inside is listed. */
  kind: 'file' | 'folder' | 'link' | 'unreadable' | 'clutter';
  /** In bytes, unpacked. */
  size: number;
  read(): Promise<Uint8Array>;
  /** Higher for a later upload, where the download tells. */
  upload?: number;
  /** Who sent it, where several members of a group did. */
  sender?: string;
}

/** What operating systems, editors and package managers leave lying about. */
export const isClutter = (name: string): boolean =>
  /^(\.\w|node_modules$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i.test(name);

export const leavesFolder = (path: string): boolean =>
  /^(\/|[a-z]:\/)|(^|\/)\.\.(\/|$)/i.test(path);

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

/** A second final.tar.gz is named final.tar-1.gz or `final.tar (1).gz`. */
export const isTar = (path: string): boolean => /\.(tar|tgz|tar[^./]{0,40}\.gz)$/i.test(path);

export const canOpen = (path: string): boolean => isZip(path) || isTar(path);

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** With its closing slash, or empty at the top. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export const folderEntry = (path: string): Entry => ({
  path,
  kind: 'folder',
  size: 0,
  read: async () => new Uint8Array(),
});

export const clutterEntry = (path: string): Entry => ({ ...folderEntry(path), kind: 'clutter' });

/** An archive's name for an entry as a path, which ends at the first name that is clutter. */
export function pathIn(name: string): string {
  const names = name
    .normalize()
    .split(/[\\/]+/)
    .filter((each, i) => each !== '.' && (each !== '' || i === 0));
  return names.slice(0, names.findIndex(isClutter) + 1 || undefined).join('/');
}

/** The earliest arrival among files with the same contents. */
export function firstArrival(copies: readonly Arrival[]): Arrival {
  const marks = copies.flatMap(({ markedLate }) => markedLate ?? []);
  const [time] = copies.flatMap((copy) => copy.time ?? []).sort();
  return { time, markedLate: marks.length > 0 ? !marks.includes(false) : undefined };
}

/** When the last of these files was in. */
export function lastArrival(files: readonly Arrival[]): Arrival {
  const marks = files.flatMap(({ markedLate }) => markedLate ?? []);
  const times = files.flatMap((file) => file.time ?? []).sort();
  return { time: times.at(-1), markedLate: marks.length > 0 ? marks.includes(true) : undefined };
}

export const fileEntry = (path: string, bytes: Uint8Array): Entry => ({
  path,
  kind: 'file',
  size: bytes.length,
  read: async () => bytes,
});

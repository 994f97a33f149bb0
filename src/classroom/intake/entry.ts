/** Something in a folder or an archive. Nothing is ever unpacked onto the disk. */
export interface Entry {
  /** With `/` between folders. It may lead anywhere: see `leavesFolder`. */
  path: string;
  kind: 'file' | 'folder' | 'link' | 'unreadable';
  /** In bytes, unpacked. */
  size: number;
  read(): Promise<Uint8Array>;
  /** Higher for a later upload, where the download tells. */
  upload?: number;
  /** When it was handed in, where the download tells. */
  time?: string;
}

/** What operating systems, editors and package managers leave lying about. */
export const isClutter = (name: string): boolean =>
  /^(\.\w|node_modules$|__MACOSX$|thumbs\.db$|desktop\.ini$)/i.test(name);

export const leavesFolder = (path: string): boolean =>
  /^(\/|[a-z]:\/)|(^|\/)\.\.(\/|$)/i.test(path);

export const isZip = (path: string): boolean => /\.zip$/i.test(path);

export const nameOf = (path: string): string => path.slice(path.lastIndexOf('/') + 1);

/** With its closing slash, or empty at the top. */
export const folderOf = (path: string): string => path.slice(0, path.lastIndexOf('/') + 1);

export const folderEntry = (path: string): Entry => ({
  path,
  kind: 'folder',
  size: 0,
  read: async () => new Uint8Array(),
});

export const fileEntry = (path: string, bytes: Uint8Array): Entry => ({
  path,
  kind: 'file',
  size: bytes.length,
  read: async () => bytes,
});

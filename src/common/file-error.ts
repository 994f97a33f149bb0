const CAUSES: Record<string, string> = {
  EACCES: 'there is no permission',
  EBUSY: 'another program has it open',
  EEXIST: 'a file of that name is in the way',
  EISDIR: 'it is a folder',
  ENOENT: 'there is no such file',
  ENOSPC: 'the disk is full',
  ENOTDIR: 'part of the path is a file',
  EPERM: 'there is no permission, or another program has it open',
  EROFS: 'the disk is read-only',
};

type FileError = Error & { path?: string; dest?: string };

/** Whether the system refused something, which is no fault of the kit's. */
export const isFileError = (error: unknown): error is FileError =>
  error instanceof Error && 'syscall' in error && ('path' in error || isDiskFull(error));

/** A write to an open file has no path. */
const isDiskFull = (error: object): boolean => 'code' in error && error.code === 'ENOSPC';

/** Why a file could not be read or written, as the end of a sentence. */
export function causeOf(error: unknown): string {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return CAUSES[code] ?? message;
}

/** A sentence for an error that names its own file. */
export const fileProblem = (error: FileError): string =>
  `Cannot use ${error.dest ?? error.path ?? 'a file'}: ${causeOf(error)}.`;

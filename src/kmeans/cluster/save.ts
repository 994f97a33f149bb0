import { mkdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { causeOf } from '../../common/file-error';
import { writeWhole } from '../../common/new-file';
import { TableError } from '../../table/table';

function isSameFile(a: string, b: string): boolean {
  const [one, other] = [a, b].map((path) =>
    statSync(path, { bigint: true, throwIfNoEntry: false }),
  );
  return one !== undefined && one.ino === other?.ino && one.dev === other.dev;
}

function writing<T>(path: string, job: () => T): T {
  try {
    return job();
  } catch (error) {
    if (error instanceof TableError) throw error;
    throw new TableError(
      `Cannot write ${path}: ${causeOf(error)}. Mend that, or name another --out.`,
    );
  }
}

/** Writes the files into `folder`, none of them over `input`, and gives their paths. */
export function saveAll(
  folder: string,
  files: readonly (readonly [name: string, content: string | Uint8Array])[],
  input: string,
): string[] {
  writing(folder, () => mkdirSync(folder, { recursive: true }));
  return files.map(([name, content]) => {
    const path = join(folder, name);
    writing(path, () => {
      if (isSameFile(path, input)) {
        throw new TableError(`${path} is the input file. Name another folder with --out.`);
      }
      writeWhole(path, content);
    });
    return path;
  });
}

import {
  appendFileSync,
  existsSync,
  mkdirSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { causeOf } from '../../common/file-error';
import { TableError } from '../../table/table';

type Pieces = Iterable<string | Uint8Array>;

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

/** If this fails half way, what was there stays. */
function writeInPieces(path: string, pieces: Pieces): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const draft = join(dirname(target), `.draft-${crypto.randomUUID()}`);
  try {
    for (const piece of pieces) appendFileSync(draft, piece);
    renameSync(draft, target);
  } finally {
    rmSync(draft, { force: true });
  }
}

/** Writes the files into `folder`, none of them over `input`, and gives their paths. */
export function saveAll(
  folder: string,
  files: readonly (readonly [name: string, pieces: Pieces])[],
  input: string,
): string[] {
  writing(folder, () => mkdirSync(folder, { recursive: true }));
  return files.map(([name, pieces]) => {
    const path = join(folder, name);
    writing(path, () => {
      if (isSameFile(path, input)) {
        throw new TableError(`${path} is the input file. Name another folder with --out.`);
      }
      writeInPieces(path, pieces);
    });
    return path;
  });
}

import { existsSync, lstatSync, mkdirSync, mkdtempSync, readdirSync } from 'node:fs';
import { rmSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { zipSync, type Zippable } from 'fflate';
import { rename, writeNew } from '../common/new-file';
import { UsageError } from '../common/usage-error';
import { isZip } from '../intake/entry';
import { ZIP_DATE } from '../intake/pack';

/** What an export holds, by path. */
export type Files = Record<string, string | Buffer>;

const UNIX = 3;
const REGULAR_FILE = 0o100000;

const modeOf = (content: string | Buffer): number =>
  Buffer.from(content).toString('latin1', 0, 2) === '#!' ? 0o755 : 0o644;

export function zipOf(files: Files): Buffer {
  const entries: Zippable = {};
  for (const [path, content] of Object.entries(files)) {
    const attrs = (REGULAR_FILE | modeOf(content)) << 16;
    entries[path] = [Buffer.from(content), { os: UNIX, attrs }];
  }
  return Buffer.from(zipSync(entries, { mtime: ZIP_DATE }));
}

function refuse(out: string): never {
  throw new UsageError(`${out} is there already, and was left alone. Choose another --out.`);
}

export function writeInto(folder: string, files: Files): void {
  for (const [path, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), content, { flag: 'wx', mode: modeOf(content) });
  }
}

/** Only a new path will do, or an empty folder. */
export function refuseIfTaken(out: string): void {
  const there = lstatSync(out, { throwIfNoEntry: false });
  if (there && (isZip(out) || !there.isDirectory() || readdirSync(out).length > 0)) refuse(out);
}

/** A zip if `out` is named like one, or else a folder. Nothing that is there is ever replaced. */
export function writeExport(out: string, files: Files): void {
  refuseIfTaken(out);
  if (isZip(out)) {
    if (!writeNew(out, zipOf(files))) refuse(out);
  } else if (existsSync(out)) {
    writeInto(out, files);
  } else {
    // Built beside its place and then moved, so that half a kit is never handed out.
    mkdirSync(dirname(resolve(out)), { recursive: true });
    const draft = mkdtempSync(`${resolve(out)}-draft-`);
    try {
      writeInto(join(draft, 'kit'), files);
      rename(join(draft, 'kit'), out);
    } finally {
      rmSync(draft, { recursive: true });
    }
  }
}

import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { strToU8, zipSync } from 'fflate';
import { readTable } from '../../src/table/file';
import { solutions, temporaryFolder } from '../support';

export const KIT = resolve('dist/kmeans-kit.js');

export const right = solutions['lloyd.ts'];
export const wrong = right.replace('sizes[c] === 0', 'false');

/** A value is text, bytes, or bytes with fflate's options. */
export function zipOf(files) {
  const entries = Object.entries(files).map(([path, content]) => [
    path,
    typeof content === 'string' ? strToU8(content) : content,
  ]);
  return zipSync(Object.fromEntries(entries));
}

export function kit(cwd, ...args) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [KIT, ...args], {
    cwd,
    encoding: 'utf8',
  });
  return { status, text: stdout + stderr };
}

export function rowsOf(path) {
  const { columns, rows } = readTable(path);
  return rows.map(({ cells }) => Object.fromEntries(columns.map((name, j) => [name, cells[j]])));
}

/** Every file under a folder, by path. */
export function contentsOf(folder) {
  const paths = readdirSync(folder, { recursive: true }).sort();
  const files = paths.filter((path) => statSync(join(folder, path)).isFile());
  return Object.fromEntries(
    files.map((path) => [path, readFileSync(join(folder, path), 'latin1')]),
  );
}

export const settings = { title: 'HW', lessons: ['lloyd'], total: 20 };

/** A folder with `files` and a config, and ways to grade in it and to read what came out. */
export function classroom(files, config = {}) {
  const dir = temporaryFolder({ 'c.json': JSON.stringify({ ...settings, ...config }), ...files });
  return {
    dir,
    grade: (...more) => kit(dir, 'grade', 'class', '--config', 'c.json', '--out', 'out', ...more),
    text: (path) => readFileSync(join(dir, 'out', path), 'utf8'),
    rows: (path = 'grades.csv') => rowsOf(join(dir, 'out', path)),
  };
}

export const three = {
  'class/a/lloyd.ts': right,
  'class/b/lloyd.ts': wrong,
  'class/c/essay.pdf': 'x',
};

import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import type { Surroundings } from '../types/service';

/** `dom` promises much that the sandbox does not have, and TypeScript 6 lacks the other. */
const DECLARED_HERE = ['dom', 'es2026.iterator'];
const SANDBOX_GLOBALS = `
declare var console: Record<'log' | 'info' | 'debug' | 'warn' | 'error' | 'trace' | 'dir' | 'table'
  | 'assert' | 'clear' | 'count' | 'countReset' | 'time' | 'timeEnd' | 'timeLog'
  | 'group' | 'groupCollapsed' | 'groupEnd', (...values: any[]) => void>;
declare var performance: { now(): number };
interface IteratorConstructor { concat<T>(...all: Iterable<T>[]): IteratorObject<T, undefined> }
declare function structuredClone<T>(value: T): T;
`;

/** What the site's type checker knows besides the student's code. `folder` is a new student folder. */
export function surroundingsOf(folder: ReadonlyMap<string, string | Buffer>): Surroundings {
  const { lib, ...options } = JSON.parse(String(folder.get('tsconfig.json'))).compilerOptions;
  const files: Surroundings['files'] = { 'sandbox.d.ts': SANDBOX_GLOBALS };
  for (const [name, text] of folder) if (name.endsWith('.ts')) files[name] = String(text);

  // The set grows as it is read. TypeScript 6 has under `esnext` what 7 calls `es2026`.
  const libraries = new Set((lib as string[]).filter((name) => !DECLARED_HERE.includes(name)));
  for (const library of libraries) {
    const name = `lib.${library.replace('es2026', 'esnext')}.d.ts`;
    const path = createRequire(import.meta.url).resolve(`typescript-6/lib/${name}`);
    files[name] = readFileSync(path, 'utf8');
    for (const [, more] of files[name].matchAll(/<reference lib="(.+?)"/g)) libraries.add(more);
  }
  return { compilerOptions: { ...options, noLib: true }, files };
}

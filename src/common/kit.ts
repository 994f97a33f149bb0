import { readdirSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import manifest from '../../package.json' with { type: 'json' };

export const kitVersion: string = manifest.version;

/** The kit's own corner of a student folder. Its leading dot keeps it out of grading. */
export const KIT_FOLDER = '.kmeans-kit';

/** A path in the kit's own package, unless it is absolute. Every built file lies directly in `dist/`. */
export function kitPath(...parts: string[]): string {
  const isSource = import.meta.url.endsWith('.ts');
  return resolve(fileURLToPath(new URL(isSource ? '../..' : '..', import.meta.url)), ...parts);
}

/** The names of the scripts in `dist/`, in a fixed order. */
export const builtScripts = (): string[] =>
  readdirSync(kitPath('dist'))
    .filter((name) => name.endsWith('.js'))
    .sort();

/** A path in one of the packages that the kit depends on at run time. */
export function packagePath(name: string, ...parts: string[]): string {
  return join(createRequire(import.meta.url).resolve(`${name}/package.json`), '..', ...parts);
}

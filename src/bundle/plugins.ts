import { readFile, readdir } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { rolldown, type OutputOptions, type Plugin } from 'rolldown';
import { kitPath } from '../common/kit.ts';
import { leaveOut } from './leave-out.ts';

/** What a bundle shares with the scripts that it holds as text. */
export interface Scope {
  /** The ids of the lessons to keep out. */
  leftOut: readonly string[];
  /** Gathers the files that go in, for the licence notices. */
  files: Set<string>;
}

const exportOf = (value: unknown): string => `export default ${JSON.stringify(value)};`;

/** Loads `file?query` as a module whose default export is the text that `read` makes of the file. */
function textImport(query: string, read: (file: string) => Promise<string>): Plugin {
  return {
    name: `text-import${query}`,
    resolveId: {
      order: 'pre',
      async handler(source, importer) {
        if (!source.endsWith(query)) return null;
        const file = await this.resolve(source.slice(0, -query.length), importer);
        return file && file.id + query;
      },
    },
    async load(id) {
      if (!id.endsWith(query)) return null;
      return { code: exportOf(await read(id.slice(0, -query.length))), moduleType: 'js' };
    },
  };
}

async function bundle(
  input: string,
  output: OutputOptions,
  external: RegExp,
  scope: Scope,
): Promise<string> {
  const build = await rolldown({
    input,
    external,
    tsconfig: false,
    checks: { bundlerTimings: false },
    plugins: kitPlugins(scope),
  });
  const { output: chunks } = await build.generate({ minify: true, strict: true, ...output });
  await build.close();
  return chunks[0].code;
}

/** A module and all that it imports, as one minified CommonJS script. */
export const scriptOf = (file: string, scope: Scope): Promise<string> =>
  bundle(file, { format: 'cjs' }, /^node:/, scope);

async function references(format: 'cjs' | 'esm', scope: Scope): Promise<Record<string, string>> {
  const folder = kitPath('solutions');
  const files = (await readdir(folder)).filter(
    (file) => file.endsWith('.ts') && !scope.leftOut.includes(basename(file, '.ts')),
  );
  const entries = files.map(async (file) => [
    basename(file, '.ts'),
    await bundle(join(folder, file), { format }, /^\.\//, scope),
  ]);
  return Object.fromEntries(await Promise.all(entries));
}

/** `virtual:stand-ins`: each reference solution, minified, by lesson id. */
function standIns(scope: Scope): Plugin {
  const name = 'virtual:stand-ins';
  return {
    name,
    resolveId: (source) => (source === name ? `\0${name}` : null),
    async load(id) {
      if (id !== `\0${name}`) return null;
      const modules = JSON.stringify(await references('esm', scope));
      return `export const modules = ${modules}; ${exportOf(await references('cjs', scope))}`;
    },
  };
}

/** The imports that `src/bundle/imports.d.ts` declares. Rolldown and Vitest both take these. */
export function kitPlugins(scope: Scope = { leftOut: [], files: new Set() }): Plugin[] {
  return [
    textImport('?raw', (file) => readFile(file, 'utf8')),
    textImport('?script', (file) => scriptOf(file, scope)),
    standIns(scope),
    leaveOut(scope.leftOut),
    {
      name: 'gather-files',
      renderChunk: (_, { moduleIds }) => moduleIds.forEach((id) => scope.files.add(id)),
    },
  ];
}

/** Sucrase brings two libraries, to check its options and to make source maps. The kit needs neither. */
export const leanSucrase: Plugin = {
  name: 'lean-sucrase',
  load: {
    filter: { id: /sucrase.dist.esm.(Options|computeSourceMap)\.js$/ },
    handler: () => 'export function validateOptions() {} export default undefined;',
  },
};

import { defineConfig, type Plugin } from 'rolldown';
import { kitPlugins } from './plugins';

/** fast-check's default export is one object that holds all of it, so no part could be left out. */
const onlyWhatIsUsed: Plugin = {
  name: 'fast-check-as-namespace',
  transform: {
    filter: { code: "from 'fast-check'" },
    handler: (code) =>
      code.replace(/^import fc(, \{[^}]*\})? from 'fast-check';/m, (_, named = '') => {
        const rest = named && `import ${named.slice(2)} from 'fast-check';`;
        return `import * as fc from 'fast-check';${rest}`;
      }),
  },
};

/** Sucrase brings two libraries, to check its options and to make source maps. The kit needs neither. */
const leanSucrase: Plugin = {
  name: 'lean-sucrase',
  load: {
    filter: { id: /sucrase.dist.esm.(Options|computeSourceMap)\.js$/ },
    handler: () => 'export function validateOptions() {} export default undefined;',
  },
};

/** Builds the browser's scripts, which `export site` copies. The page and its worker share chunks. */
export default defineConfig({
  input: { page: 'src/web/main.tsx', grader: 'src/web/grader/worker.ts' },
  platform: 'browser',
  plugins: [...kitPlugins(), onlyWhatIsUsed, leanSucrase],
  output: { dir: 'dist/site', cleanDir: true, minify: true, comments: { legal: true } },
});

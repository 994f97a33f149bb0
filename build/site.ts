import { build } from 'rolldown';
import { kitPlugins, leanSucrase } from '../src/bundle/plugins.ts';

/** Builds the browser's scripts, which `export site` copies. The page and its worker share chunks. */
await build({
  input: { page: 'src/web/main.tsx', grader: 'src/web/grader/worker.ts' },
  platform: 'browser',
  plugins: [...kitPlugins(), leanSucrase],
  output: { dir: 'dist/site', cleanDir: true, minify: true, comments: { legal: true } },
});

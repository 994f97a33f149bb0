import { defineConfig } from 'rolldown';
import manifest from '../package.json' with { type: 'json' };
import { kitPlugins } from './plugins';

const runTimePackages = Object.keys(manifest.dependencies);

/** Builds `dist/`. Dev dependencies are bundled, because one file loads faster than hundreds. */
export default defineConfig({
  input: {
    'lesson-tests': 'src/vitest/lesson-tests.ts',
    'kmeans-kit': 'src/cli/main.ts',
    autograder: 'src/classroom/export/gradescope/autograder.ts',
    'job-summary': 'src/classroom/export/github/job-summary.ts',
    'class-worker': 'src/classroom/run/worker.ts',
    debug: 'src/cli/debug/helpers.ts',
    'watch-extras': 'src/cli/watch/extras-process.ts',
  },
  platform: 'node',
  external: (id) => runTimePackages.some((name) => id === name || id.startsWith(`${name}/`)),
  // Its main file hides its imports from bundlers.
  resolve: { alias: { 'jsonc-parser': 'jsonc-parser/lib/esm/main.js' } },
  plugins: kitPlugins(),
  output: { dir: 'dist', cleanDir: true, minify: true },
});

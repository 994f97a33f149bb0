import { build, type Plugin } from 'rolldown';
import { kitPlugins, leanSucrase } from '../src/bundle/plugins.ts';

const runTimePackages = [
  '@fontsource/inter',
  '@vitest/ui',
  'canvas',
  'chart.js',
  'typescript',
  'vitest',
];

const markAsCommonJs: Plugin = {
  name: 'mark-as-commonjs',
  generateBundle() {
    this.emitFile({ type: 'asset', fileName: 'package.json', source: '{ "type": "commonjs" }\n' });
  },
};

/** Builds `dist/`. Dev dependencies are bundled, because one file loads faster than hundreds. */
await build({
  input: {
    'kmeans-kit': 'src/cli/launch.ts',
    'lesson-tests': 'src/vitest/lesson-tests.ts',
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
  plugins: [...kitPlugins(), leanSucrase, markAsCommonJs],
  // CommonJS loads faster than modules do.
  output: {
    dir: 'dist',
    cleanDir: true,
    format: 'cjs',
    dynamicImportInCjs: false,
    strict: true,
    minify: true,
    comments: { annotation: false },
  },
});

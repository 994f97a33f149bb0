import { defineConfig } from 'vitest/config';
import { kitPlugins } from './src/bundle/plugins.ts';

/** These take long, or need a browser or another program. `npm run test:slow` runs them. */
const SLOW_TESTS = ['test/**/*.slow.test.ts', 'test/install/*.test.ts'];

export default defineConfig(({ mode }) => ({
  plugins: kitPlugins(),
  // Here Sucrase loads as CommonJS, and its parser's state must be the one that it uses.
  resolve: { alias: { 'sucrase/dist/esm': 'sucrase/dist' } },
  test: {
    include: mode === 'slow' ? SLOW_TESTS : ['test/**/*.test.ts'],
    exclude: mode === 'slow' ? [] : SLOW_TESTS,
    maxWorkers: '100%',
    // The kit's plugins make modules from other files, whose changes that cache would miss.
    fsModuleCache: false,
    // The limit only ends a hang: no test here measures time.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
}));

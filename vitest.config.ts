import { defineConfig } from 'vitest/config';
import { kitPlugins } from './build/plugins.ts';

export default defineConfig({
  plugins: kitPlugins(),
  // The limit only ends a hang: no test here measures time.
  test: { include: ['test/**/*.test.ts'], testTimeout: 180_000, hookTimeout: 180_000 },
});

import { readdirSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { defineConfig } from 'rolldown';
import { kitPlugins } from './plugins';

/** Builds each `scripts/NAME.ts` into `.tools/NAME.js`, since Node 20 cannot run TypeScript. */
export default defineConfig({
  input: readdirSync('scripts')
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `scripts/${file}`),
  platform: 'node',
  external: (id) => !isAbsolute(id) && !/^(\.|virtual:|scripts\/)|\?/.test(id),
  plugins: kitPlugins(),
  output: { dir: '.tools', cleanDir: true },
});

import { readdirSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { build } from 'rolldown';
import { kitPlugins } from '../src/bundle/plugins.ts';

/** Builds each `scripts/NAME.ts` into `.tools/NAME.js`, as the kit's `?raw` and `?script` imports need a bundler. */
await build({
  input: readdirSync('scripts')
    .filter((file) => file.endsWith('.ts'))
    .map((file) => `scripts/${file}`),
  platform: 'node',
  external: (id) => !isAbsolute(id) && !/^(\.|virtual:|kmeans-kit|sucrase|scripts\/)|\?/.test(id),
  plugins: kitPlugins(),
  output: { dir: '.tools', cleanDir: true },
});

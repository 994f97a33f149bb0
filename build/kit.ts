// Builds dist/, with the whole course.
import { execFileSync } from 'node:child_process';
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { build } from 'rolldown';
import { buildKit, VENDORED, VENDORED_PATH } from '../src/bundle/build.ts';
import { kitPath, packagePath } from '../src/common/kit.ts';

rmSync(kitPath('dist'), { recursive: true, force: true });
cpSync(packagePath(VENDORED), VENDORED_PATH, { recursive: true });
for (const [name, text] of Object.entries(await buildKit())) {
  writeFileSync(kitPath('dist', name), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}

// What `import … from 'kmeans-kit'` gives an author's editor and own scripts. No command loads it.
await build({
  input: kitPath('src', 'index.ts'),
  external: ['fast-check'],
  output: { file: kitPath('dist', 'api', 'index.mjs') },
});
const tsc = [packagePath('typescript', 'bin', 'tsc'), '-p', kitPath('build', 'api.tsconfig.json')];
execFileSync(process.execPath, tsc, { stdio: 'inherit' });

// Builds dist/, with the whole course.
import { cpSync, rmSync, writeFileSync } from 'node:fs';
import { buildKit, VENDORED, VENDORED_PATH } from '../src/bundle/build.ts';
import { kitPath, packagePath } from '../src/common/kit.ts';

rmSync(kitPath('dist'), { recursive: true, force: true });
cpSync(packagePath(VENDORED), VENDORED_PATH, { recursive: true });
for (const [name, text] of Object.entries(await buildKit())) {
  writeFileSync(kitPath('dist', name), text, { mode: text.startsWith('#!') ? 0o755 : 0o644 });
}

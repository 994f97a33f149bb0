import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { packagePath } from '../../src/common/kit';
import { run } from '../run-kit';
import { temporaryFolder } from '../support';

const importing = (path) => `import type { T } from '${path}';\nexport type U = T;\n`;
const FORBIDDEN = {
  'src/cli/a.ts': '../classroom/a',
  'src/vitest/a.ts': '../cli/a',
  'src/classroom/deep/a.ts': '../../web/a',
  'src/web/a.ts': '../vitest/a',
  'src/grading/a.ts': '../cli/a',
  'src/report/a.ts': '../kmeans/course',
  'src/web/b.ts': '../../datasets',
  'src/cli/b.ts': 'virtual:course',
  'graders/a.ts': '../src/index',
  'src/common/a.ts': './b',
  'src/common/b.ts': './a',
};
const ALLOWED = {
  'src/kmeans/a.ts': '../cli/a',
  'src/cli/deep/c.ts': '../../report/a',
  'graders/b.ts': 'kmeans-kit',
};

test('the linter refuses each import that crosses the layers, and circles of types', () => {
  const files = Object.entries({ ...FORBIDDEN, ...ALLOWED }).map(([file, path]) => [
    file,
    importing(path),
  ]);
  const config = readFileSync('.oxlintrc.json', 'utf8').replace('"typeAware": true', '');
  const dir = temporaryFolder({ ...Object.fromEntries(files), '.oxlintrc.json': config });
  const { stdout } = run(dir, packagePath('oxlint', 'bin', 'oxlint'), ['--format', 'json']);
  const refused = JSON.parse(stdout).diagnostics.filter(({ code }) =>
    /no-cycle|no-restricted-imports/.test(code),
  );
  expect(refused.map(({ filename }) => filename.replaceAll('\\', '/')).sort()).toEqual(
    Object.keys(FORBIDDEN).sort(),
  );
});

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { sep } from 'node:path';
import { kitPath } from '../../common/kit';
import type { Files } from './files';

/** Files of the running kit, be it a checkout or an installed copy: those in `folder` that match. */
export function kitFiles(folder: string, wanted: RegExp): Files {
  if (!existsSync(kitPath(folder))) return {};
  const paths = readdirSync(kitPath(folder), { recursive: true, encoding: 'utf8' })
    .map((path) => path.split(sep).join('/'))
    .filter((path) => wanted.test(path));
  return Object.fromEntries(
    paths.sort().map((path) => [`${folder}/${path}`, readFileSync(kitPath(folder, path))]),
  );
}

/** The built kit, without the browser version. It grades with no package installed. */
export const builtKit = (): Files => ({
  ...kitFiles('dist', /^([^/]+\.js|package\.json)$/),
  LICENSE: readFileSync(kitPath('LICENSE')),
});

export const jsonText = (value: unknown): string => `${JSON.stringify(value, null, 2)}\n`;

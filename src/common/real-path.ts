import { existsSync, realpathSync } from 'node:fs';
import { resolve } from 'node:path';

/**
 * The one name of a file or folder. Only the native call spells out Windows' short names, such as
 * `RUNNER~1`, on which `fs.watch` can abort the process.
 */
export const realPath = (path: string): string =>
  existsSync(path) ? realpathSync.native(path) : resolve(path);

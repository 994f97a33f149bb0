import { pathToFileURL } from 'node:url';
import open from 'open';

/** Opens a page where there is a browser. Gives its address, to be shown in case there is none. */
export async function openPage(path: string): Promise<string> {
  await open(path).then(
    (opener) => opener.on('error', () => {}),
    () => {},
  );
  return pathToFileURL(path).href;
}

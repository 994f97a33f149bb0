import { readConfig } from '../../assignment/config-file';
import { handoutFor } from '../../handout/handout';
import { plainText } from '../../common/plain-text';
import { UsageError } from '../../common/usage-error';
import { serve } from './serve';
import { exportSite as writeSite } from './site';

export interface SiteOptions {
  out: string;
  config?: string;
  solutions?: boolean;
  serve?: number | true;
}

/** Always the same, since a browser keeps work by address. */
const DEFAULT_PORT = 4173;

export async function exportSite(options: SiteOptions): Promise<void> {
  const { out, config, solutions: hasSolutions = config === undefined } = options;
  await writeSite(out, await readConfig(config), { hasSolutions, handout: handoutFor(config) });
  console.log(
    plainText(`Wrote the site to ${out}, ${hasSolutions ? 'with' : 'without'} the solutions.`),
  );
  if (options.serve === undefined) {
    return console.log('Put that folder on any web host, or add --serve to try it here.');
  }

  const port = options.serve === true ? DEFAULT_PORT : options.serve;
  const { url } = await serve(out, port).catch((error: NodeJS.ErrnoException) => {
    const cause = error.code === 'EADDRINUSE' ? 'is in use' : `cannot be opened (${error.code})`;
    throw new UsageError(`Port ${port} ${cause}. Name another, as in --serve 8080.`);
  });
  console.log(`Open ${url} and press Ctrl+C here to stop.`);
}

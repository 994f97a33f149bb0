import { openAssignment } from '../../assignment/config-file';
import { plainText } from '../../common/plain-text';
import { UsageError } from '../../common/usage-error';
import type { OpenCourse } from '../../course/course';
import { handoutFor } from '../../handout/handout';
import { serve } from './serve';
import { exportSite as writeSite } from './site';

export interface SiteOptions {
  out: string;
  config?: string;
  course?: string;
  solutions?: boolean;
  serve?: number | true;
}

/** Always the same, since a browser keeps work by address. */
const DEFAULT_PORT = 4173;

export async function exportSite(open: OpenCourse, options: SiteOptions): Promise<void> {
  const { course, config } = await openAssignment(open, options);
  const isWhole = options.config === undefined;
  const { out, solutions: hasSolutions = isWhole && !course.origin } = options;
  await writeSite(course, out, config, {
    hasSolutions,
    isWhole,
    handout: handoutFor(options.config),
  });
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

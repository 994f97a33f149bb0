import { userInfo } from 'node:os';
import { join } from 'node:path';
import { plainText } from '../../common/plain-text';
import { UsageError } from '../../common/usage-error';
import { openPage } from '../../terminal/browser';
import { MARKS } from '../marks/folder';
import { pileOf, runIn } from './desk';
import { serveDesk } from './server';

/** Always the same, since a browser keeps by address what it could not save. */
const DEFAULT_PORT = 4174;

export interface MarkOptions {
  marker?: string;
  port?: number;
  open: boolean;
}

export async function mark(out: string, options: MarkOptions): Promise<void> {
  const marker = (options.marker ?? userInfo().username).trim().replace(/\.csv$/i, '');
  if (!/^[\p{L}\p{N}_][\p{L}\p{M}\p{N} ._'-]{0,59}$/u.test(marker)) {
    throw new UsageError(`"${marker}" cannot name a file. Give a plain name, as in --marker ta1.`);
  }
  const [first] = runIn(out).classroom.config.questions ?? [];
  if (!first) {
    throw new UsageError(
      `${out} was graded with no "questions" in its config. Add them, or use --config two-week-marked, and run \`grade\` again.`,
    );
  }
  const desk = { out, marker };
  // A fault in a marks file shows here, and not on an empty page.
  const { file } = pileOf(desk, first.id);

  const { url } = await serveDesk(desk, options.port ?? DEFAULT_PORT).catch(
    (error: NodeJS.ErrnoException) => {
      if (options.port === undefined) return serveDesk(desk, 0);
      throw new UsageError(`Port ${options.port} cannot be opened (${error.code}). Name another.`);
    },
  );
  console.log(
    plainText(`Your marks go to ${join(out, MARKS, file)}. The desk is at\n\n  ${url}\n`),
  );
  console.log('Press Ctrl+C here when you are done, and run `grade` again for the totals.');
  if (options.open && process.stdout.isTTY) await openPage(url);
}

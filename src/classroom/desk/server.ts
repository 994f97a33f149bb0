import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { readFileSync, realpathSync } from 'node:fs';
import { createServer, type IncomingMessage, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { extname, join, resolve, sep } from 'node:path';
import { json } from 'node:stream/consumers';
import { lock } from 'proper-lockfile';
import * as v from 'valibot';
import { lessonIds } from '../../assignment/config';
import { fileProblem, isFileError } from '../../common/file-error';
import { UsageError } from '../../common/usage-error';
import { Html, html, scriptValue } from '../../report/html';
import { pageHtml } from '../../report/page';
import { TableError } from '../../table/table';
import { OUTPUTS } from '../publish/outputs';
import { sha256 } from '../run/records';
import {
  answerOf,
  Conflict,
  readingOf,
  runIn,
  saveMark,
  saveRubricItem,
  sheetOf,
  type Desk,
} from './desk';
import { editShape, rubricEditShape, type Setup } from './messages';
import stylesheet from './page/desk.css?raw';
import script from './page/main.tsx?script';

interface Reply {
  status?: number;
  type: string;
  body: string | Buffer;
  /** Set on a file that the browser should save, and not show. */
  saveAs?: string;
}

const MAX_REQUEST_BYTES = 100_000;
const TEXT = 'text/plain; charset=utf-8';

/** What a browser shows without running anything. */
const SHOWN: Record<string, string> = {
  '.pdf': 'application/pdf',
  '.png': 'image/png',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.gif': 'image/gif',
  '.webp': 'image/webp',
  '.txt': TEXT,
  '.md': TEXT,
};

const HEADERS = {
  'Cache-Control': 'no-store',
  'Content-Security-Policy':
    "default-src 'self'; style-src 'unsafe-inline'; img-src 'self' data:; base-uri 'none'; frame-ancestors 'none'",
  'Referrer-Policy': 'same-origin',
  'X-Content-Type-Options': 'nosniff',
};

const data = (value: unknown): Reply => ({ type: 'application/json', body: JSON.stringify(value) });
const refusal = (status: number, body: string): Reply => ({ status, type: TEXT, body });

function page({ out, marker }: Desk, token: string): Reply {
  const { config } = runIn(out).classroom;
  const { title, questions = [] } = config;
  const id = sha256(JSON.stringify([resolve(out), marker])).slice(0, 12);
  const setup: Setup = { title, marker, id, questions, lessons: lessonIds(config) };
  const body = html`<div id="desk"></div>
    ${new Html(`<script type="application/json" id="setup">${scriptValue(setup)}</script>`)}
    <script src="desk.js?token=${token}"></script>`;
  const head = new Html(`<link rel="icon" href="data:,"><style>${stylesheet}</style>`);
  return {
    type: 'text/html; charset=utf-8',
    body: pageHtml(`Marking ${title}`, body, head).markup,
  };
}

/** A request gives the number of one student's file, and never a path. */
function attachment(out: string, question: string, student: string, index: number): Reply {
  const copy = answerOf(out, question, student).documents?.[index];
  const path = copy && realpathSync(join(out, copy));
  if (!path?.startsWith(join(realpathSync(out), OUTPUTS.documents) + sep)) {
    return refusal(404, 'There is no such file.');
  }
  const ending = extname(path).replace(/[^.\w]/g, '');
  const body = readFileSync(path);
  return Object.hasOwn(SHOWN, ending)
    ? { type: SHOWN[ending], body }
    : { type: 'application/octet-stream', body, saveAs: `answer${ending}` };
}

/** Two desks may be open on one file, so they take turns to write. */
async function change<T extends { question: string }>(
  desk: Desk,
  request: IncomingMessage,
  shape: v.GenericSchema<unknown, T>,
  save: (desk: Desk, edit: T) => void,
): Promise<Reply> {
  if (!(Number(request.headers['content-length']) <= MAX_REQUEST_BYTES)) {
    return refusal(413, `A mark and its comment may take ${MAX_REQUEST_BYTES / 1000} kB at most.`);
  }
  const { success, output } = v.safeParse(shape, await json(request).catch(() => undefined));
  if (!success) return refusal(400, 'This is not a request that the desk knows.');
  const retries = { retries: 100, factor: 1, minTimeout: 50 };
  const release = await lock(join(desk.out, 'records', 'marks'), {
    realpath: false,
    stale: 2000,
    retries,
    onCompromised() {},
  });
  try {
    save(desk, output);
    return data(sheetOf(desk, output.question));
  } finally {
    await release().catch(() => {});
  }
}

/** Any web page can send requests to this machine, or give its own name this machine's address. */
function isFromOurPage(
  { headers, method, socket }: IncomingMessage,
  given: string,
  token: string,
): boolean {
  const { host = '', origin } = headers;
  const isOurHost = ['127.0.0.1', 'localhost'].some(
    (name) => host === `${name}:${socket.localPort}`,
  );
  const isOurOrigin = origin === undefined ? method === 'GET' : origin === `http://${host}`;
  const [a, b] = [given, token].map((text) => Buffer.from(sha256(text)));
  return isOurHost && isOurOrigin && timingSafeEqual(a, b);
}

async function replyTo(request: IncomingMessage, desk: Desk, token: string): Promise<Reply> {
  const url = URL.parse(request.url!, 'http://127.0.0.1');
  const asked = (name: string): string => url?.searchParams.get(name) ?? '';
  if (!url || !isFromOurPage(request, asked('token'), token)) {
    return refusal(403, 'Open the address that `kmeans-kit mark` printed when it last started.');
  }
  switch (`${request.method} ${url.pathname}`) {
    case 'GET /':
      return page(desk, token);
    case 'GET /desk.js':
      return { type: 'text/javascript; charset=utf-8', body: `(() => {${script}\n})();` };
    case 'GET /sheet':
      return data(sheetOf(desk, asked('question')));
    case 'GET /reading':
      return data(readingOf(desk, asked('question'), asked('student')));
    case 'GET /document':
      return attachment(desk.out, asked('question'), asked('student'), Number(asked('index')));
    case 'POST /mark':
      return change(desk, request, editShape, saveMark);
    case 'POST /rubric':
      return change(desk, request, rubricEditShape, saveRubricItem);
    default:
      return refusal(404, 'There is no such page.');
  }
}

function failure(error: unknown): Reply {
  if (error instanceof Conflict) return refusal(409, error.message);
  if (error instanceof UsageError || error instanceof TableError)
    return refusal(400, error.message);
  if (isFileError(error)) return refusal(500, fileProblem(error));
  console.error('A fault in kmeans-kit itself:', error);
  return refusal(500, 'There was a fault in kmeans-kit itself. The terminal shows it.');
}

/** Serves the desk to this machine alone. Port 0 is any free one. */
export async function serveDesk(
  desk: Desk,
  port: number,
): Promise<{ url: string; server: Server }> {
  const token = randomBytes(18).toString('hex');
  const server = createServer(async (request, response) => {
    const { status = 200, type, body, saveAs } = await replyTo(request, desk, token).catch(failure);
    if (saveAs) response.setHeader('Content-Disposition', `attachment; filename="${saveAs}"`);
    response.writeHead(status, { ...HEADERS, 'Content-Type': type }).end(body);
  }).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/?token=${token}`,
    server,
  };
}

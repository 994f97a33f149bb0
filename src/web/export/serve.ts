import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import sirv from 'sirv';

/** Serves a folder to this machine alone. Port 0 is any free one. */
export async function serve(
  folder: string,
  port: number,
): Promise<{ url: string; server: Server }> {
  const server = createServer(sirv(folder, { dev: true })).listen(port, '127.0.0.1');
  await once(server, 'listening');
  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, server };
}

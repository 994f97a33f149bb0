import type { Setup } from '../messages';

export const setup: Setup = JSON.parse(document.querySelector('#setup')!.textContent);

const token = new URLSearchParams(location.search).get('token')!;

export const addressOf = (path: string, query: Record<string, string> = {}): string =>
  `${path}?${new URLSearchParams({ ...query, token })}`;

/** `status` is 0 if no reply came. */
export class Refusal extends Error {
  constructor(
    message: string,
    readonly status: number,
  ) {
    super(message);
  }
}

const NO_REPLY =
  'The desk has stopped. Run `kmeans-kit mark` again, and open the address that it prints.';

export async function ask<T>(address: string, edit?: object): Promise<T> {
  const stopped = (): never => {
    throw new Refusal(NO_REPLY, 0);
  };
  const response = await fetch(
    address,
    edit && { method: 'POST', body: JSON.stringify(edit) },
  ).catch(stopped);
  const text = await response.text().catch(stopped);
  if (!response.ok) throw new Refusal(text, response.status);
  return JSON.parse(text);
}

// Routes live in the address's hash, so that the site needs nothing of its host.
import { signal } from '@preact/signals';

export interface Route {
  /** Empty for the list of lessons; else `playground`, `work` or `lesson/ID`. */
  path: string;
  query: URLSearchParams;
}

function current(): Route {
  const [path, query] = location.hash.replace(/^#\/?/, '').split('?');
  return { path, query: new URLSearchParams(query) };
}

export const route = signal(current());
addEventListener('hashchange', () => (route.value = current()));

export const lessonLink = ({ id }: { id: string }): string => `#/lesson/${id}`;

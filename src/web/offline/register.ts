import { OFFLINE_WORKER } from './protocol';

let isAsked = false;

/** Has the browser keep the whole site. That is several megabytes, so call it when nothing waits. */
export function keepOffline(): void {
  if (isAsked) return;
  isAsked = true;
  // Without HTTPS or storage there are no service workers, and the site needs its network.
  const register = async (): Promise<unknown> => navigator.serviceWorker.register(OFFLINE_WORKER);
  register().catch(() => {});
}

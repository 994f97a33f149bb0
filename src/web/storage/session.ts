// What lasts through a reload, and no longer than the tab. Losing it loses no work.
import { siteKey } from '../site';

export function fromSession(key: string): string | undefined {
  try {
    return sessionStorage.getItem(siteKey + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** Undefined removes the key. */
export function toSession(key: string, value: string | undefined): void {
  try {
    if (value === undefined) sessionStorage.removeItem(siteKey + key);
    else sessionStorage.setItem(siteKey + key, value);
  } catch {
    // The storage is full or switched off.
  }
}

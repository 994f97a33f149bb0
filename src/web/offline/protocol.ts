/** It lies beside index.html, since a service worker serves only its own folder. */
export const OFFLINE_WORKER = 'offline-worker.js';

/** The copy of index.html in the assets' folder, which no later export can change. */
export const OFFLINE_PAGE = 'index.html';

/** One version of the site. */
export interface Version {
  /** The assets' folder, which is named after all that is in it. */
  folder: string;
  paths: string[];
}

import type { SiteContent } from './content';

export const site = JSON.parse(document.getElementById('content')!.textContent) as SiteContent;

export const { lessons } = site;

/** The ids of the lessons that the site holds but does not offer. The reference stands in for them. */
export const leftOut = site.held.map(({ id }) => id).filter((id) => !(`${id}.ts` in site.starter));

/** Starts every storage key. No path holds a `#`, so two sites on one host never share a key. */
export const siteKey = `kmeans-kit:${new URL('.', location.href).pathname}#`;

/** All built files lie in one folder, whose name changes with their contents. */
export const assetUrl = (path: string): URL => new URL(path, import.meta.url);

export async function fetchAsset(path: string): Promise<Response> {
  const response = await fetch(assetUrl(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

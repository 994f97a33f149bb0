import { course } from '../common/lesson-of';
import { lessonOf } from '../common/lesson-of';
import type { SiteContent } from './content';

export const site = JSON.parse(document.getElementById('content')!.textContent) as SiteContent;

/** The assigned lessons, in order. */
export const lessons = site.lessons.map((assigned) => ({
  ...lessonOf(assigned.id),
  assigned,
}));

/** The ids of the lessons up to the last assigned one. The site holds no code of any other. */
const held = course
  .map(({ id }) => id)
  .slice(0, course.findIndex(({ id }) => id === lessons.at(-1)!.id) + 1);

/** Those of them that are not assigned. The reference stands in for them. */
export const leftOut = held.filter((id) => !(`${id}.ts` in site.starter));

/** The playground runs the reference, up to its ways of picking a start. */
export const hasPlayground = held.includes('seeding');

export type SiteLesson = (typeof lessons)[number];

/** Starts every storage key. No path holds a `#`, so two sites on one host never share a key. */
export const siteKey = `kmeans-kit:${new URL('.', location.href).pathname}#`;

/** All built files lie in one folder, whose name changes with their contents. */
export const assetUrl = (path: string): URL => new URL(path, import.meta.url);

export async function fetchAsset(path: string): Promise<Response> {
  const response = await fetch(assetUrl(path));
  if (!response.ok) throw new Error(`${path}: ${response.status}`);
  return response;
}

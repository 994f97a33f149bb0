import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { kitPath } from '../common/kit.ts';

export const NOTICES_FILE = 'third-party-licenses.txt';

/** The folder of the package that a file lies in. */
const PACKAGE = /^[^\0]*[\\/](?:node_modules|dist[\\/]vendor)[\\/](?:@[^\\/]+[\\/])?[^\\/]+/;

function noticeOf(folder: string): string {
  const read = (file: string): string => readFileSync(join(folder, file), 'utf8').trim();
  const { name, version, license, author } = JSON.parse(read('package.json'));
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  const by = author ? `, by ${author.name ?? author}` : '';
  const heading = `${name} ${version} (${license ?? 'see below'})${by}`;
  return [heading, ...files.sort().map(read)].join('\n\n');
}

/** The licence of each library that one of these files belongs to. */
export function noticesFor(files: Iterable<string>): string {
  const folders = new Set([...files].flatMap((file) => PACKAGE.exec(file)?.[0] ?? []));
  // An installed kit lies in node_modules too.
  const libraries = [...folders].filter((folder) => folder !== kitPath('.'));
  const notices = [...new Set(libraries.map(noticeOf))].sort();
  const all = ['The files beside this one hold the following libraries.', ...notices];
  return `${all.join(`\n\n${'-'.repeat(80)}\n`)}\n`;
}

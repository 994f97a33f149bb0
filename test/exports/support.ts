import { globSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { kit } from '../classroom/support';
import { temporaryFolder } from '../support';

/** With something private in every place that can hold it. */
const CONFIG = `// A word on Student 017.
{
  "title": "Week <b>3</b>",
  "canvasId": 918273645,
  "lessons": ["lloyd", "elbow"],
  "weights": { "lloyd": 2, "elbow": 1 },
  "total": 50,
  "due": "2027-01-15 23:59",
  "timeZone": "Asia/Tokyo",
  "latePenalty": { "percentPerDay": 10 },
  "extensions": { "s017@example.edu": "2027-02-27 12:34" }
}`;

export const PRIVATE = /Student 017|s017@|918273645|2027-02-27/;

/** Exports into a temporary folder, and gives the path. `more` are further settings. */
export function exported(target, name, more = '') {
  const dir = temporaryFolder({ 'c.json': CONFIG.replace('"total"', `${more} "total"`) });
  expect(kit(dir, 'export', target, '--config', 'c.json', '--out', name).status).toBe(0);
  return join(dir, name);
}

/** Makes grading throw, as a fault of the kit's would. */
export function breakGrader(dist) {
  const chunk = globSync('*.js', { cwd: dist }).find((name) =>
    readFileSync(join(dist, name), 'utf8').includes('nearest-tie'),
  );
  writeFileSync(join(dist, chunk), 'throw new Error("a fault");');
}

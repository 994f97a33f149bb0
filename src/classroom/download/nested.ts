import { BLACKBOARD, brightspace, canvas, moodle } from './layouts';

function ownerOf(name: string): { id: string; name: string } | undefined {
  const prefix = BLACKBOARD.exec(name)?.[1];
  return prefix
    ? { id: prefix, name: prefix }
    : (moodle(name) ?? brightspace(name) ?? canvas(name));
}

/** A download in parts, or one that was zipped again, would pass for a class of a few students. */
export function nestedDownload(paths: readonly string[]): string | undefined {
  const names = new Set(paths.flatMap((path) => path.split('/')));
  const owners = [...names].flatMap((name) => ownerOf(name.slice(0, 255)) ?? []);
  // A student's own hw_1_2_lloyd.ts and hw_2_2_iris.ts differ in only one of the two.
  const count = (key: 'id' | 'name'): number => new Set(owners.map((each) => each[key])).size;
  if (count('id') < 2 || count('name') < 2) return undefined;
  return `This is no one student, but a download with the work of ${count('id')}. Unpack all its parts into one folder, and grade that.`;
}

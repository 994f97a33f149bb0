import { canOpen, folderOf, leavesFolder, type Entry } from '../../intake/entry';
import { doubtThatIs, readName, type KnownLesson } from '../../intake/file-names';
import {
  blackboard,
  brightspace,
  byOwnName,
  canvas,
  moodle,
  type Label,
  type Labeller,
  type LayoutName,
} from './layouts';

export type Listed = Pick<Entry, 'path' | 'kind'>;

export interface Recognised {
  layout: LayoutName;
  /** Whose an entry is, and its path in their submission. Undefined if it is nobody's. */
  place(entry: Listed): { label: Label; path: string } | undefined;
}

function top({ path, kind }: Listed): { name: string; rest: string; isFolder: boolean } {
  const [name, ...rest] = path.split('/');
  return { name, rest: rest.join('/'), isFolder: rest.length > 0 || kind === 'folder' };
}

/** The names at the top, and whether each is a folder. */
const topOf = (entries: readonly Listed[]): Map<string, boolean> =>
  new Map(entries.map(top).map(({ name, isFolder }) => [name, isFolder]));

const isLessonFile = (lessons: readonly KnownLesson[], name: string): boolean =>
  lessons.some(({ id }) => doubtThatIs(id, readName(name)) === 0);

/** Whether this is one student's folder, or their copy of the kit, rather than a class. */
function isOneStudent(lessons: readonly KnownLesson[], entries: readonly Listed[]): boolean {
  const names = topOf(entries);
  if (names.get('starter') && names.get('lessons')) return true;
  const holders = entries.filter(({ path }) => canOpen(path) || isLessonFile(lessons, path));
  const homes = new Set(holders.map(({ path }) => path.replace(/\/.*/s, '/')));
  const own = [...homes].filter((home) => home === 'work/' || isLessonFile(lessons, home));
  return own.length > 0 && homes.size - own.length < 2;
}

function systemOf(
  names: ReadonlyMap<string, boolean>,
  receipts: ReadonlyMap<string, string>,
): [LayoutName, Labeller] | undefined {
  const files = [...names.keys()].filter((name) => !names.get(name));
  const systems: [LayoutName, Labeller, string[]][] = [
    ['Moodle', moodle, [...names.keys()]],
    ['Blackboard', blackboard(files, receipts), files],
    ['Brightspace', brightspace, [...names.keys()]],
    ['Canvas', canvas, files],
  ];
  const candidates = [...names].filter(([name, isFolder]) => byOwnName(name, isFolder)).length;
  for (const [layout, labeller, voters] of systems) {
    const labels = voters.flatMap((name) => labeller(name) ?? []);
    // Zips such as s017_2027_1_work.zip look like Canvas's, but would all have one id.
    const distinct = (key: 'id' | 'name'): number => new Set(labels.map((each) => each[key])).size;
    const hasIds = distinct('id') >= 0.9 * distinct('name');
    if (labels.length > 0 && 2 * labels.length >= candidates && hasIds) return [layout, labeller];
  }
  return undefined;
}

/** The folder that unzipping, or zipping, put around the whole class. */
function wrapperOf(entries: readonly Listed[]): { name: string; inner: Listed[] } | undefined {
  const names = [...topOf(entries)].filter(([name, isFolder]) => byOwnName(name, isFolder));
  const folders = names.filter(([, isFolder]) => isFolder).map(([name]) => name);
  if (folders.length !== 1 || names.some(([name]) => name.replace(/\.zip$/, '') !== folders[0])) {
    return undefined;
  }
  const inner = entries
    .filter(({ path }) => path.startsWith(`${folders[0]}/`))
    .map((entry) => ({ ...entry, path: top(entry).rest }));
  return { name: folders[0], inner };
}

/** Undefined for what is no class, such as a folder that leads to one student's files. */
function asClass(
  lessons: readonly KnownLesson[],
  entries: readonly Listed[],
  receipts: ReadonlyMap<string, string>,
  isOutermost: boolean,
): Recognised | undefined {
  const names = topOf(entries);
  const [layout = 'folders', labeller] = systemOf(names, receipts) ?? [];
  if (!labeller && isOneStudent(lessons, entries)) return undefined;

  const wrapper = labeller ? undefined : wrapperOf(entries);
  const wrapped = wrapper && asClass(lessons, wrapper.inner, receipts, false);
  if (wrapped) {
    const place: Recognised['place'] = (entry) => {
      const { name, rest } = top(entry);
      return name === wrapper.name && rest ? wrapped.place({ ...entry, path: rest }) : undefined;
    };
    return { ...wrapped, place };
  }
  const students = [...names].filter(([name, isFolder]) => isFolder || canOpen(name));
  if (!labeller && !isOutermost && students.length < 2) return undefined;

  return {
    layout,
    place(entry) {
      const { name, rest, isFolder } = top(entry);
      if (name === '' || leavesFolder(`${name}/`)) return undefined;
      if (entry.kind === 'clutter' && rest === '') return undefined;
      const own = byOwnName(name, isFolder || entry.kind !== 'file');
      const label = labeller?.(name) ?? (own && { ...own, isUnlinked: Boolean(labeller) });
      const path = [label?.file, rest].filter(Boolean).join('/');
      return label && { label, path: path || (entry.kind === 'file' ? '' : name) };
    },
  };
}

/** Works out from the names alone what kind of download this is. `name` is the download's own. */
export function recognise(
  lessons: readonly KnownLesson[],
  entries: readonly Listed[],
  receipts: ReadonlyMap<string, string>,
  name: string,
): Recognised {
  const label = { id: name, name, file: '' };
  // Clutter tells only that the folder around it exists.
  const visible = (entry: Listed): Listed =>
    entry.kind === 'clutter' ? { path: folderOf(entry.path).slice(0, -1), kind: 'folder' } : entry;
  const inside = entries.map(visible).filter(({ path }) => path !== '' && !leavesFolder(path));
  const alone: Recognised = { layout: 'folders', place: ({ path }) => ({ label, path }) };
  return asClass(lessons, inside, receipts, true) ?? alone;
}

import { parseTime } from '../../assignment/times';

export type LayoutName = 'Canvas' | 'Moodle' | 'Blackboard' | 'Brightspace' | 'folders';

/** What a name at the top of a download tells. */
export interface Label {
  id: string;
  name: string;
  /** The student's own name for the file. Empty for a folder, whose contents keep theirs. */
  file: string;
  upload?: number;
  time?: string;
  markedLate?: boolean;
  /** What Moodle expects in front of the name of a feedback file. */
  returnPrefix?: string;
  /** The id means nothing to the gradebook. */
  isUnlinked?: boolean;
  problem?: string;
}

export type Labeller = (name: string) => Label | undefined;

const timed = (time: string | undefined): Pick<Label, 'time' | 'upload'> => ({
  time,
  upload: time === undefined ? undefined : Date.parse(`${time}Z`),
});

const CANVAS_ANONYMOUS = /^(LATE_)?anon_([A-Za-z\d]{5})_(?:(\d+)_(.+)|((?:text|link)\.html))$/;
const CANVAS = /^(.*?)_(LATE_)?([1-9]\d*)_(?:([1-9]\d*)_(.+)|((?:text|link)\.html))$/;

export const canvas: Labeller = (text) => {
  const anonymous = CANVAS_ANONYMOUS.exec(text);
  if (anonymous) {
    const [, late, id, upload = 0, file, entry] = anonymous;
    const sent = { file: file ?? entry, upload: Number(upload), markedLate: Boolean(late) };
    return { id, name: `anon_${id}`, isUnlinked: true, ...sent };
  }
  const match = CANVAS.exec(text);
  if (!match) return undefined;
  const [, name, late, id, upload = '0', file, entry] = match;
  const markedLate = Boolean(late);
  const label = { id, name, file: file ?? entry, upload: Number(upload), markedLate };
  // In team_2_4711_90210_lloyd.ts, either the name ends in a number or the file starts with one.
  const [, third, rest] = /^([1-9]\d{2,})_(.+)$/.exec(label.file) ?? [];
  if (!third || late || id.length > 3 || third.length < upload.length) return label;
  const problem = `The Canvas id was read as ${upload}, but it could be ${id}.`;
  return { ...label, id: upload, name: `${name}_${id}`, file: rest, upload: +third, problem };
};

export const moodle: Labeller = (text) => {
  const [, name, id, kind, rest] = /^(.*?)_(\d+)_assignsubmission_([a-z]+)(_.*|)$/.exec(text) ?? [];
  if (!id) return undefined;
  const file = rest.slice(1);
  const returnPrefix = `${name}_${id}_assignsubmission_file${file ? '_' : `${rest}/`}`;
  return { id, name, file: kind === 'file' ? file : file && `${kind}_${file}`, returnPrefix };
};

export const BLACKBOARD = /^(.+?)_attempt_(\d{4}-\d\d-\d\d)-(\d\d-\d\d-\d\d)(?:_(.+)|\.txt)$/;

/** The assignment's name and the username may both hold `_`, so the receipts are asked first. */
export function blackboard(names: string[], receipts: ReadonlyMap<string, string>): Labeller {
  const prefixes = names.flatMap((name) => BLACKBOARD.exec(name)?.[1] ?? []).sort();
  const [first, last] = [prefixes.at(0) ?? '', prefixes.at(-1) ?? ''];
  let shared = 0;
  while (shared < first.length && first[shared] === last[shared]) shared++;
  const assignment = first.slice(0, first.slice(0, shared).lastIndexOf('_') + 1);

  return (text) => {
    const [, prefix, day, clock, file = ''] = BLACKBOARD.exec(text) ?? [];
    if (!prefix) return undefined;
    const [, name, user] = /^[^:\n]*: *(.*) \((.+)\)\s*$/m.exec(receipts.get(prefix) ?? '') ?? [];
    const isNamed = prefix.endsWith(`_${user}`);
    const id = isNamed ? user : prefix.slice(assignment.length);
    const time = parseTime(`${day} ${clock.replaceAll('-', ':')}`);
    return { id, name: isNamed ? name : id, file, ...timed(time) };
  };
}

export const brightspace: Labeller = (text) => {
  const [, id, name, date, file = ''] =
    /^(\d+)-\d+ - (.+?) - ((?:(?! - ).)*\d{4}(?:(?! - ).)*)(?: - (.+))?$/.exec(text) ?? [];
  return id ? { id, name, file, ...timed(parseTime(date)) } : undefined;
};

/** Lists, notes and settings lie beside the students' work. Any other file is somebody's. */
const PAPERWORK = /\.(csv|tsv|xlsx?|ods|jsonc?|ya?ml|md|txt|html?|log|sh)$/i;

export function byOwnName(text: string, isFolder: boolean): Label | undefined {
  if (!isFolder && PAPERWORK.test(text)) return undefined;
  const id = isFolder ? text : text.replace(/(?<=.)(\.tar)?\.\w+$/, '');
  return { id, name: id, file: isFolder ? '' : text };
}

// An edit waits in the browser's storage until the server says that it is on the disk. So neither a
// reload nor a crash of the server loses it: the next page to open sends it.
import { signal } from '@preact/signals';
import type { Edit, RubricEdit, Sheet } from '../messages';
import { addressOf, ask, setup, type Refusal } from './requests';

export interface Unsaved extends Edit {
  /** Why it was refused. It then waits for the marker. */
  refusal?: string;
  isConflict?: boolean;
}

const RETRY_MS = 2000;
const PREFIX = `kmeans-kit-desk-1:${setup.id}:`;

export const keyOf = (question: string, student: string): string =>
  `${PREFIX}${question}:${student}`;

/** What is on the disk, by question. */
export const sheets = signal<Record<string, Sheet>>({});
export const unsaved = signal<Record<string, Unsaved>>(
  Object.fromEntries(
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith(PREFIX))
      .map(([key, text]) => [key, JSON.parse(text)]),
  ),
);
/** What keeps the page from the server, or the server from the disk. */
export const trouble = signal('');

let turn: Promise<unknown> = Promise.resolve();

/** One request at a time, so that an older sheet never takes the place of a newer one. */
function inTurn(job: () => Promise<unknown>): Promise<unknown> {
  const done = turn.then(job);
  turn = done.catch(() => {});
  return done;
}

async function fetchSheet(address: string, edit?: object): Promise<Sheet> {
  const sheet = await ask<Sheet>(address, edit);
  sheets.value = { ...sheets.value, [sheet.question]: sheet };
  return sheet;
}

const revisionIn = ({ entries }: Sheet, student: string): string =>
  entries.find((entry) => entry.student === student)!.revision;

function keep(key: string, edit: Unsaved): void {
  unsaved.value = { ...unsaved.value, [key]: edit };
  localStorage.setItem(key, JSON.stringify({ ...edit, refusal: undefined }));
}

export function drop(key: string): void {
  const { [key]: dropped, ...rest } = unsaved.value;
  unsaved.value = rest;
  // Another tab may have left its own edit there since.
  const stored: Edit | null = JSON.parse(localStorage.getItem(key) ?? 'null');
  if (JSON.stringify(stored?.draft) === JSON.stringify(dropped.draft)) localStorage.removeItem(key);
}

async function send(key: string): Promise<void> {
  const edit = unsaved.value[key];
  if (!edit || edit.refusal) return;
  try {
    const sheet = await fetchSheet(addressOf('mark'), edit);
    trouble.value = '';
    const latest = unsaved.value[key];
    if (latest === edit) drop(key);
    else keep(key, { ...latest, before: revisionIn(sheet, edit.student) });
  } catch (error) {
    const { message, status } = error as Refusal;
    if (status >= 400 && status < 500 && status !== 403) {
      keep(key, { ...unsaved.value[key], refusal: message, isConflict: status === 409 });
      void load(edit.question);
    } else trouble.value = message;
  }
}

export function save(edit: Edit): void {
  const key = keyOf(edit.question, edit.student);
  keep(key, { ...edit, before: unsaved.value[key]?.before ?? edit.before });
  void inTurn(() => send(key));
}

/** Sends a refused edit again. After a conflict it takes the place of what is on the disk. */
export function insist(key: string): void {
  const { refusal: _, isConflict, ...edit } = unsaved.value[key];
  const sheet = sheets.value[edit.question];
  keep(key, isConflict ? { ...edit, before: revisionIn(sheet, edit.student) } : edit);
  void inTurn(() => send(key));
}

async function showing(job: () => Promise<unknown>): Promise<boolean> {
  trouble.value = await inTurn(job).then(
    () => '',
    (error: Refusal) => error.message,
  );
  return trouble.value === '';
}

/** These two say whether they worked. */
export const load = (question: string): Promise<boolean> =>
  showing(() => fetchSheet(addressOf('sheet', { question })));
export const saveItem = (edit: RubricEdit): Promise<boolean> =>
  showing(() => fetchSheet(addressOf('rubric'), edit));

export async function keepSending(): Promise<void> {
  for (const key of Object.keys(unsaved.value)) await inTurn(() => send(key));
  setTimeout(keepSending, RETRY_MS);
}
